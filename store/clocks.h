/* store/clocks.h - what the players of a game with a clock have left, in milliseconds.
 * A seat holds the time as of its clock's last stop, and a move the time after it. While a clock
 * runs, its time is the game's timer (store/timers.h). */
#ifndef STORE_CLOCKS_H
#define STORE_CLOCKS_H

#include "store/games.h"

enum { NOT_CLOCKED = -1 };

int64_t clock_left(struct store *store, int64_t game, int colour);
void clock_set_left(struct store *store, int64_t game, int colour, int64_t ms);

/* For the game's latest move. */
void clock_note_move(struct store *store, const struct game *game, int64_t ms);

/* One for each half-move; NOT_CLOCKED for those that the game was begun with. NULL if the
 * store fails. */
const int64_t *clocks_after_moves(struct store *store, const struct game *game);

/* Of the live games with a clock and a seat in that chat. Only the clock's fields are set. */
const struct terms *clocks_in_chat(struct store *store, int64_t chat, int *count);

/* The least time, by the account's clock, in which a flag could fall there; INT64_MAX if none can.
 * A clock that stands counts as `least_standing_ms` at least, so 0 or less means one that is up. */
int64_t clocks_soonest_flag(struct store *store, int64_t account, int64_t least_standing_ms);

#endif
