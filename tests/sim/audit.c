#include "tests/sim/audit.h"

#include "bot/base/text.h"
#include "bot/chat/game/glicko.h"
#include "rules/uci.h"
#include "tests/sim/admin.h"
#include "tests/sim/clocks.h"
#include "tests/sim/crowd.h"
#include "tests/sim/players.h"
#include "tests/sim/pupil.h"
#include "tests/sim/tournament.h"

#include <math.h>
#include <sqlite3.h>

#define SEAT_OF_PLAYER "seat JOIN person ON person.id = seat.person AND person.name = ?1"

static sqlite3 *db;

/* `sql` gives one value, and may have a player's name as its parameter. No value reads as "". */
static void expect(const char *check, const char *sql, const char *name, const char *expected)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    if (name)
        sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    int code = sqlite3_step(statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        fail("database", "%s: %s", sql, sqlite3_errmsg(db));
    const char *found = code == SQLITE_ROW ? (const char *)sqlite3_column_text(statement, 0) : NULL;
    if (!text_equal(found ? found : "", expected))
        fail(check, "\"%s\" and not \"%s\" from %s %s", found ? found : "", expected, sql,
             name ? name : "");
    sqlite3_finalize(statement);
}

/* The players' record holds only legal moves, so a game that equals it replays legally. */
static void audit_game(const struct table *table, enum colour side)
{
    const char *name = table->players[side].name, *moves = "";
    char uci[UCI_SIZE];
    for (int ply = 0; ply < table->record.plies; ply++)
        moves = scratch_printf(&world.scratch, "%s%d%s ", moves, ply + 1,
                               uci_write(table->record.moves[ply], uci));
    expect("games",
           "SELECT group_concat(ply || uci || ' ', '') FROM (SELECT ply, uci FROM " SEAT_OF_PLAYER
           " JOIN move USING (game) ORDER BY ply)",
           name, moves);
    expect(
        "games",
        "SELECT colour || ' ' || result || ' ' || ending || ' ' || start_fen FROM " SEAT_OF_PLAYER
        " JOIN game ON game.id = seat.game",
        name,
        scratch_printf(&world.scratch,
                       "%d %s %s rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", side,
                       table->result, table->ending));
}

static void audit_rating(const struct table *table, enum colour side)
{
    bool is_rated = table->plan.setting != AGAINST_COMPUTER && table->record.plies >= 2 &&
                    !table->plan.takeback_after && !table->is_annulled;
    struct glicko_result result = {NEWCOMER, text_equal(table->result, "1-0") == (side == WHITE)};
    expect("ratings",
           "SELECT format('%d %d', games, round(value)) FROM " SEAT_OF_PLAYER
           " JOIN rating ON rating.person = person.id",
           table->players[side].name,
           is_rated ? scratch_printf(&world.scratch, "1 %ld",
                                     lround(glicko_update(NEWCOMER, &result, 1).value))
                    : "");
}

static void audit_pupil(void)
{
    expect("coach",
           "SELECT group_concat(uci, ' ') FROM (SELECT uci FROM " SEAT_OF_PLAYER
           " JOIN move USING (game) WHERE game NOT IN (SELECT game FROM attempt) ORDER BY ply)",
           PUPIL_NAME, pupil_schooling().moves);
    expect("coach", "SELECT group_concat(puzzles || ' ' || rating) FROM puzzle_rating", NULL,
           pupil_schooling().rating);
}

void audit(const char *database, int events)
{
    static const char *const queues[] = {"inbox",     "outbox", "job",    "timer",
                                         "challenge", "seek",   "ballot", "vote"};
    sqlite3_open_v2(database, &db, SQLITE_OPEN_READWRITE, NULL);
    expect("database", "PRAGMA quick_check", NULL, "ok");
    expect("once", "SELECT seq FROM sqlite_sequence WHERE name = 'inbox'", NULL,
           scratch_printf(&world.scratch, "%d", events + admin_checks()));
    expect("games", "SELECT count(*) FROM game", NULL,
           scratch_printf(&world.scratch, "%d",
                          tournament_numbers_used() + club.table_count + (crowd_moves() != NULL) +
                              pupil_schooling().games));
    audit_pupil();
    expect("votes",
           "SELECT group_concat(uci, ' ') FROM (SELECT uci FROM move JOIN game ON id = game"
           " WHERE kind = 5 ORDER BY ply)",
           NULL, crowd_moves() ? crowd_moves() : "");
    for (const struct table *table = club.tables; table < club.tables + club.table_count; table++) {
        for (enum colour side = WHITE; side <= BLACK; side++) {
            if (table->players[side].name) {
                audit_game(table, side);
                audit_rating(table, side);
            }
        }
        clocks_audit(db, table);
        totals.games++;
        totals.moves += table->record.plies;
        totals.timeouts += text_equal(table->ending, "time");
    }
    for (int i = 0; i < COUNT(queues); i++)
        expect("queues", scratch_printf(&world.scratch, "SELECT count(*) FROM %s", queues[i]), NULL,
               "0");
    sqlite3_close(db);
}
