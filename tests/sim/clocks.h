/* tests/sim/clocks.h - games at 10+5, and the players' own reckoning of their time.
 * A player counts from when their board reached the server to when they type their move, and only
 * while the bot can reach the platform. A tap counts until it is answered. The bot may never
 * charge more than that, and where nothing disturbs a turn, hardly less. */
#ifndef TESTS_SIM_CLOCKS_H
#define TESTS_SIM_CLOCKS_H

#include "tests/sim/players.h"

#include <sqlite3.h>

/* Puts a clock on a plan that was drawn without one, and drops what does not go with it. */
void clocks_plan(struct plan *plan);

/* Then the servers date the players' messages, and the wall clock never jumps back. */
bool clocks_are_in_play(void);

/* The option that sets the plan's time, after a space; "" if it has none. */
const char *time_option(const struct plan *plan);

/* What the side to move had when their turn began. */
int64_t time_for_turn(const struct table *table);

/* The turn for that half-move, counted from 0, ends now: by the move, or by the flag. Called again
 * when the move is told, it notes whether the bot was disturbed before then. */
void clocks_end_turn(struct table *table, int ply);

/* Holds the times that were stored with the moves against the players' own. */
void clocks_audit(sqlite3 *db, const struct table *table);

#endif
