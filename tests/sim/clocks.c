#include "tests/sim/clocks.h"

#include "bot/base/text.h"
#include "tests/sim/run.h"
#include "tests/sim/tapping.h"

#include <inttypes.h>

#define BASE MINUTES(10)
#define INCREMENT SECONDS(5)
#define FLAG_WITHIN SECONDS(5)
#define LONGEST_SEARCH MINUTES(1)

/* Telegram dates a message to the second, and the board's receipt takes a moment. */
enum { MOST_FORGIVEN_MS = 1500 };

void clocks_plan(struct plan *plan)
{
    plan->has_clock = plan->is_timed = true;
    plan->lines = NO_LINES;
    plan->takeback_after = 0;
    plan->has_slow_ply = !plan->is_tapped && one_in(2);
    plan->ends_silent = plan->setting != IN_INLINE_MESSAGE && one_in(2);
}

bool clocks_are_in_play(void)
{
    return club.tables[0].plan.has_clock;
}

const char *time_option(const struct plan *plan)
{
    return plan->has_clock ? " 10+5" : plan->is_timed ? " 10m" : "";
}

int64_t time_for_turn(const struct table *table)
{
    if (!table->plan.has_clock)
        return MOVE_TIME;
    int64_t left = BASE;
    for (int ply = table->record.plies % 2; ply < table->record.plies; ply += 2)
        left += INCREMENT - table->turns[ply].took_ms;
    return left;
}

void clocks_end_turn(struct table *table, int ply)
{
    const struct player *player = &table->players[ply % 2];
    struct turn *turn = &table->turns[ply];
    if (!turn->is_over) {
        turn->took_ms = world.reachable_ms[player->place->network] - player->view->turn_began;
        turn->began_at = world.now - turn->took_ms;
        turn->is_over = true;
    }
    turn->was_calm = run_is_calm_since(turn->began_at);
}

static int64_t stored_after(sqlite3 *db, const struct table *table, int ply)
{
    if (ply < 0)
        return BASE;
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db,
                       "SELECT move.clock_left FROM seat JOIN person ON person.id = seat.person"
                       " JOIN move USING (game) WHERE person.name = ? AND ply = ?",
                       -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, table->players[table->plan.host].name, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 2, ply + 1);
    if (sqlite3_step(statement) != SQLITE_ROW || sqlite3_column_type(statement, 0) == SQLITE_NULL)
        fail("clock", "half-move %d has no time", ply + 1);
    int64_t ms = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return ms;
}

static void audit_move(sqlite3 *db, const struct table *table, int ply)
{
    const struct player *player = &table->players[ply % 2];
    const struct turn *turn = &table->turns[ply];
    int64_t charged = stored_after(db, table, ply - 2) + INCREMENT - stored_after(db, table, ply);
    int64_t most = player->name ? turn->took_ms : LONGEST_SEARCH;
    bool is_exact = player->name && turn->was_calm && !player_taps(table, player);
    if (charged > most || charged < (is_exact ? later(0, most - MOST_FORGIVEN_MS) : 0))
        fail("clock", "%s paid %" PRId64 " ms for half-move %d, and not %" PRId64,
             player->name ? player->name : "the computer", charged, ply + 1, most);
}

void clocks_audit(sqlite3 *db, const struct table *table)
{
    int plies = table->record.plies;
    if (!table->plan.has_clock)
        return;
    for (int ply = 0; ply < plies; ply++)
        audit_move(db, table, ply);
    if (!text_equal(table->ending, "time") && !text_equal(table->ending, "no first move"))
        return;
    const struct turn *last = &table->turns[plies];
    int64_t late_ms = last->took_ms - stored_after(db, table, plies - 2);
    trace("the flag came %" PRId64 " ms after the time was up%s", late_ms,
          last->was_calm ? ", in calm" : "");
    if (late_ms < 0 || (last->was_calm && late_ms > FLAG_WITHIN))
        fail("flag", "it came %" PRId64 " ms after the time of %s was up", late_ms,
             table->players[plies % 2].name);
}
