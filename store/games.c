#include "store/games.h"

#include "store/inbox.h"
#include "store/sql.h"

#define SEAT(s)                                                                                    \
    " " s "p.id, " s "p.address, coalesce(iif(g.is_among_strangers, " s "p.alias, " s              \
    "p.name), " s ".name), " s ".level IS NOT NULL, " s ".level, " s ".chat, " s ".thread, " s     \
    ".offers_draw, " s ".offered_at, " s ".rating_before, " s ".rating_after, " s                  \
    ".asked_rematch, " s ".wants_takeback, " s ".takeback_at, iif(g.is_among_strangers, NULL, " s  \
    "p.handle)"
/* clang-format off */
#define SELECT_GAME                                                                                \
    "SELECT g.id, g.kind, g.is_helped, g.is_fide, g.move_time, g.is_among_strangers,"              \
    " g.clock_time, g.increment, g.is_casual, g.owner, g.started_at, g.tournament,"                                                                      \
    " g.revision, g.start_fen, g.result, g.ending, (SELECT max(ply) FROM move WHERE game = g.id)," \
    SEAT("w") "," SEAT("b") " FROM game g"                                                         \
    " JOIN seat w ON w.game = g.id AND w.colour = 0"                                               \
    " JOIN seat b ON b.game = g.id AND b.colour = 1"                                               \
    " LEFT JOIN person wp ON wp.id = w.person AND NOT wp.is_erased"                                \
    " LEFT JOIN person bp ON bp.id = b.person AND NOT bp.is_erased "
/* clang-format on */

static void read_game(struct row *row, void *out)
{
    struct game *game = out;
    game->id = row_int(row);
    game->kind = (enum game_kind)row_int(row);
    game->is_helped = row_int(row);
    game->terms.is_fide = row_int(row);
    game->terms.move_ms = row_int(row);
    game->terms.is_among_strangers = row_int(row);
    game->terms.clock_ms = row_int(row);
    game->terms.increment_ms = row_int(row);
    game->terms.is_casual = row_int(row);
    game->owner = row_int(row);
    game->started_at = row_int(row);
    game->tournament = row_int(row);
    game->revision = row_int(row);
    game->start_fen = row_text(row);
    game->result = row_text(row);
    game->ending = row_text(row);
    game->plies = (int)row_int(row);
    for (struct seat *seat = game->seats; seat < game->seats + 2; seat++) {
        seat->person.id = row_int(row);
        seat->person.address = row_text(row);
        seat->person.name = row_text(row);
        seat->is_computer = row_int(row);
        seat->is_crowd = game->kind == GAME_BY_VOTE && !seat->is_computer;
        seat->level = (int)row_int(row);
        seat->chat = row_int(row);
        seat->thread = row_text(row);
        seat->offers_draw = row_int(row);
        seat->offered_at = row_int(row);
        seat->rating_before = (int)row_int(row);
        seat->rating_after = (int)row_int(row);
        seat->asked_rematch = row_int(row);
        seat->wants_takeback = row_int(row);
        seat->takeback_at = row_int(row);
        seat->wants_takeback &= seat->takeback_at == game->revision;
        seat->handle = row_text(row);
        if (!seat->person.id) /* who may have been forgotten only just now */
            seat->rating_before = seat->rating_after = 0;
    }
}

void game_create(struct store *store, struct game *game, int64_t now)
{
    int64_t id = sql_insert(
        store,
        "INSERT INTO game (kind, is_fide, move_time, owner, start_fen, started_at,"
        " is_among_strangers, clock_time, increment, is_casual)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ARGS(INT(game->kind), INT(game->terms.is_fide), INT(game->terms.move_ms), REF(game->owner),
             TEXT(game->start_fen), INT(now), INT(game->terms.is_among_strangers),
             INT(game->terms.clock_ms), INT(game->terms.increment_ms), INT(game->terms.is_casual)));
    if (game->tournament)
        sql_run(store, "UPDATE game SET tournament = ? WHERE id = ?",
                ARGS(INT(game->tournament), INT(id)));
    for (int colour = 0; colour < 2; colour++) {
        const struct seat *seat = &game->seats[colour];
        sql_run(store,
                "INSERT INTO seat (game, colour, person, level, chat, thread, name) "
                "VALUES (?, ?, ?, iif(?, ?, NULL), ?, ?, ?)",
                ARGS(INT(id), INT(colour), REF(seat->person.id), INT(seat->is_computer),
                     INT(seat->level), INT(seat->chat), TEXT(seat->thread),
                     TEXT(seat->person.id ? NULL : seat->person.name)));
    }
    game_get(store, id, game);
}

bool game_get(struct store *store, int64_t id, struct game *out)
{
    return sql_one(store, SELECT_GAME "WHERE g.id = ?", ARGS(INT(id)), read_game, out);
}

static struct game_list list_games(struct store *store, const char *sql,
                                   const struct sql_value *arguments)
{
    struct game_list list;
    list.games = sql_list(store, sql, arguments, read_game, sizeof *list.games, &list.count);
    return list;
}

struct game_list games_live(struct store *store, int64_t chat, int64_t person)
{
    if (person) /* as for every move: the index gives these in order, without a temporary table */
        return list_games(store,
                          SELECT_GAME
                          "JOIN seat s ON s.game = g.id WHERE s.chat = ? AND s.is_live = 1"
                          " AND s.person = ? GROUP BY s.game ORDER BY s.game",
                          ARGS(INT(chat), INT(person)));
    return list_games(
        store,
        SELECT_GAME
        "WHERE g.id IN (SELECT game FROM seat WHERE chat = ? AND is_live = 1) ORDER BY g.id",
        ARGS(INT(chat)));
}

struct game_list games_live_at_hand(struct store *store, int64_t chat, int64_t person)
{
    return list_games(store,
                      SELECT_GAME
                      "JOIN seat s ON s.game = g.id WHERE s.person = ?2 AND s.is_live = 1"
                      " AND (s.chat = ?1 OR (SELECT address FROM chat WHERE id = s.chat)"
                      " GLOB '" INLINE_PREFIX "*') GROUP BY s.game ORDER BY s.game",
                      ARGS(INT(chat), INT(person)));
}

struct game_list games_live_anywhere(struct store *store, int64_t person)
{
    return list_games(store,
                      SELECT_GAME "WHERE g.id IN (SELECT game FROM seat WHERE person = ?"
                                  " AND is_live = 1) ORDER BY g.id",
                      ARGS(INT(person)));
}

int games_count_live(struct store *store, int64_t person)
{
    return (int)sql_int(store,
                        "SELECT count(DISTINCT game) FROM seat WHERE person = ? AND is_live = 1",
                        ARGS(INT(person)));
}

/* clang-format off */
#define LATEST(seats, limit)                                                                       \
    "(SELECT game, end_order FROM seat INDEXED BY " seats " AND is_live = 0"                       \
    " ORDER BY end_order DESC, game DESC LIMIT " limit ")"
#define SELECT_FINISHED(seats)                                                                     \
    SELECT_GAME "WHERE g.id IN (SELECT game FROM " LATEST(seats " AND game_kind = 0", "?") ")"     \
    " ORDER BY w.end_order DESC, g.id DESC"
/* The last of one kind, as the first part of a compound query. */
#define LAST_OF(seats, kind) "SELECT * FROM " LATEST(seats " AND game_kind = " kind, "1") " UNION ALL "
/* clang-format on */

struct game_list games_finished(struct store *store, int64_t person, int64_t chat, int limit)
{
    if (chat)
        return list_games(store, SELECT_FINISHED("finished_by_both WHERE person = ? AND chat = ?"),
                          ARGS(INT(person), INT(chat), INT(limit)));
    return list_games(store, SELECT_FINISHED("finished_by_person WHERE person = ?"),
                      ARGS(INT(person), INT(limit)));
}

#define LATEST_IN_CHAT(kind)                                                                       \
    "SELECT * FROM (SELECT DISTINCT end_order, game FROM seat INDEXED BY finished_by_chat"         \
    " WHERE chat = ?1 AND game_kind = " kind " AND is_live = 0"                                    \
    " ORDER BY end_order DESC, game DESC LIMIT ?2 + ?3) UNION "

struct game_list games_finished_in(struct store *store, int64_t chat, int skipped, int limit)
{
    /* clang-format off */
    return list_games(store,
                      SELECT_GAME "WHERE g.id IN (SELECT game FROM ("
                      LATEST_IN_CHAT("0")
                      LATEST_IN_CHAT("5")
                      "SELECT s.end_order, s.game FROM tournament t"
                      " CROSS JOIN tournament_board tb ON tb.tournament = t.id"
                      " CROSS JOIN seat s ON s.game = tb.game AND s.colour = 0"
                      " WHERE t.chat = ?1 AND NOT s.is_live"
                      " ORDER BY 1 DESC, 2 DESC LIMIT ?2 OFFSET ?3))"
                      " ORDER BY w.end_order DESC, g.id DESC",
                      ARGS(INT(chat), INT(limit), INT(skipped)));
    /* clang-format on */
}

/* Each kind has its own stretch of an index, and a sent game has an owner in place of players.
 * A group's game by vote is everyone's. */
int64_t game_last_finished(struct store *store, int64_t chat, int64_t person, bool with_puzzles)
{
    /* clang-format off */
    static const char *const of_anyone =
        LAST_OF("finished_by_chat WHERE chat = ?1", "0")
        LAST_OF("finished_by_chat WHERE chat = ?1 AND ?3", "1")
        LAST_OF("finished_by_chat WHERE chat = ?1", "2")
        LAST_OF("finished_by_chat WHERE chat = ?1", "5")
        "SELECT 0, NULL ORDER BY 2 DESC, 1 DESC";
    static const char *const of_person =
        LAST_OF("finished_by_both WHERE chat = ?1 AND person = ?2", "0")
        LAST_OF("finished_by_both WHERE chat = ?1 AND person = ?2 AND ?3", "1")
        LAST_OF("finished_by_chat WHERE chat = ?1", "5")
        "SELECT id, end_order FROM game CROSS JOIN seat ON game = id AND colour = 0"
        " WHERE owner = ?2 AND chat = ?1 AND NOT is_live ORDER BY 2 DESC, 1 DESC";
    /* clang-format on */
    return sql_int(store, person ? of_person : of_anyone,
                   ARGS(INT(chat), INT(person), INT(with_puzzles)));
}

bool game_is_set_aside(struct store *store, int64_t id, int64_t person, int64_t chat)
{
    return sql_int(store,
                   "SELECT 1 FROM seat JOIN game g ON g.id = seat.game"
                   " WHERE chat = ?3 AND is_live = 1 AND person = ?2 AND g.id != ?1 AND"
                   " coalesce((SELECT max(played_at) FROM move WHERE game = g.id AND ply % 2 != "
                   "(colour != (start_fen GLOB '* b *'))), started_at)"
                   " > (SELECT coalesce((SELECT max(played_at) FROM move WHERE game = ?1), "
                   "started_at) FROM game WHERE id = ?1)",
                   ARGS(INT(id), INT(person), INT(chat)));
}

const char *game_moves(struct store *store, int64_t id)
{
    const char *moves = sql_text(
        store,
        "SELECT group_concat(uci, ' ') FROM (SELECT uci FROM move WHERE game = ? ORDER BY ply)",
        ARGS(INT(id)));
    return moves ? moves : "";
}

int game_opening_plies(struct store *store, int64_t id)
{
    return (int)sql_int(store, "SELECT opening_plies FROM game WHERE id = ?", ARGS(INT(id)));
}

static void raise_revision(struct store *store, struct game *game)
{
    game->revision++;
    sql_run(store, "UPDATE game SET revision = ? WHERE id = ?",
            ARGS(INT(game->revision), INT(game->id)));
}

void game_add_move(struct store *store, struct game *game, const char *uci, int64_t now)
{
    game->plies++;
    sql_run(store, "INSERT INTO move (game, ply, uci, played_at) VALUES (?, ?, ?, ?)",
            ARGS(INT(game->id), INT(game->plies), TEXT(uci), INT(now)));
    raise_revision(store, game);
}

/* One statement, because thousands within one savepoint get slower and slower. */
void game_add_opening(struct store *store, struct game *game, const char *moves, int64_t now)
{
    if (!*moves)
        return;
    game->plies = sql_run(store,
                          "INSERT INTO move (game, ply, uci, played_at) SELECT ?, key + 1, value, ?"
                          " FROM json_each('[\"' || replace(?, ' ', '\",\"') || '\"]')",
                          ARGS(INT(game->id), INT(now), TEXT(moves)));
    sql_run(store, "UPDATE game SET opening_plies = ? WHERE id = ?",
            ARGS(INT(game->plies), INT(game->id)));
    raise_revision(store, game);
}

void game_take_back(struct store *store, struct game *game, int plies)
{
    game->plies -= plies;
    sql_run(store, "DELETE FROM move WHERE game = ? AND ply > ?",
            ARGS(INT(game->id), INT(game->plies)));
    sql_run(store, "UPDATE game SET opening_plies = ?2 WHERE id = ?1 AND opening_plies > ?2",
            ARGS(INT(game->id), INT(game->plies)));
    raise_revision(store, game);
}

void game_set_offer(struct store *store, struct game *game, int colour, bool stands)
{
    struct seat *seat = &game->seats[colour];
    seat->offers_draw = stands;
    seat->offered_at = stands ? game->revision : seat->offered_at;
    sql_run(store, "UPDATE seat SET offers_draw = ?, offered_at = ? WHERE game = ? AND colour = ?",
            ARGS(INT(stands), INT(seat->offered_at), INT(game->id), INT(colour)));
}

void game_forget_offers(struct store *store, int64_t id)
{
    sql_run(store, "UPDATE seat SET offers_draw = 0, offered_at = 0 WHERE game = ?", ARGS(INT(id)));
}

void game_set_takeback(struct store *store, struct game *game, int colour, bool is_wanted)
{
    game->seats[colour].wants_takeback = is_wanted;
    game->seats[colour].takeback_at = game->revision;
    sql_run(store,
            "UPDATE seat SET wants_takeback = ?, takeback_at = ? WHERE game = ? AND colour = ?",
            ARGS(INT(is_wanted), INT(game->revision), INT(game->id), INT(colour)));
}

void game_mark_rematch_asked(struct store *store, struct game *game, int colour)
{
    game->seats[colour].asked_rematch = true;
    sql_run(store, "UPDATE seat SET asked_rematch = 1 WHERE game = ? AND colour = ?",
            ARGS(INT(game->id), INT(colour)));
}

void game_set_level(struct store *store, struct game *game, int level)
{
    game->seats[game->seats[1].is_computer].level = level;
    sql_run(store, "UPDATE seat SET level = ? WHERE game = ? AND level IS NOT NULL",
            ARGS(INT(level), INT(game->id)));
}

void game_mark_helped(struct store *store, struct game *game)
{
    game->is_helped = true;
    sql_run(store, "UPDATE game SET is_helped = 1 WHERE id = ?", ARGS(INT(game->id)));
}

void game_finish(struct store *store, struct game *game, const char *result, const char *ending,
                 int64_t now)
{
    game->result = result;
    game->ending = ending;
    game->revision++;
    sql_run(store,
            "UPDATE game SET revision = ?, result = ?, ending = ?, ended_at = ? WHERE id = ?",
            ARGS(INT(game->revision), TEXT(result), TEXT(ending), INT(now), INT(game->id)));
}

void game_annul(struct store *store, struct game *game)
{
    game->ending = ENDING_ANNULLED;
    sql_run(store, "UPDATE game SET ending = ? WHERE id = ?",
            ARGS(TEXT(game->ending), INT(game->id)));
    raise_revision(store, game);
}

#define OLDER_SENT " IN (SELECT id FROM game WHERE owner = ? ORDER BY id DESC LIMIT -1 OFFSET ?)"

/* The bare row stays, because much may point to it. Without seats it is no game. */
void games_sent_erase(struct store *store, int64_t owner, int kept)
{
    const struct sql_value *older = ARGS(INT(owner), INT(kept));
    sql_run(store, "DELETE FROM move WHERE game" OLDER_SENT, older);
    sql_run(store, "DELETE FROM evaluation WHERE game" OLDER_SENT, older);
    sql_run(store, "DELETE FROM seat WHERE game" OLDER_SENT, older);
    sql_run(store, "UPDATE game SET owner = NULL, start_fen = '' WHERE id" OLDER_SENT, older);
}

int64_t game_lend_number(struct store *store, enum game_kind kind, int64_t now)
{
    return sql_insert(store,
                      "INSERT INTO game (kind, start_fen, result, ending, started_at, ended_at)"
                      " VALUES (?1, '', '*', '', ?2, ?2)",
                      ARGS(INT(kind), INT(now)));
}

bool game_number_is_lent(struct store *store, enum game_kind kind, int64_t id)
{
    return id && sql_int(store, "SELECT kind FROM game WHERE id = ?", ARGS(INT(id))) == kind;
}
