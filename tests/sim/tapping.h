/* tests/sim/tapping.h - players who move by Telegram's buttons: a piece, then its move.
 * Some taps are doubled. A player whose tap has changed nothing yet waits for it. */
#ifndef TESTS_SIM_TAPPING_H
#define TESTS_SIM_TAPPING_H

#include "tests/sim/players.h"

/* The bot has sent a message with these words, or edited one if they are NULL. */
void tapping_see(struct place *place, int64_t message, const char *text, const cJSON *markup);

/* That message's buttons are now the table's keypad. An inline message has the number 0. */
void tapping_take(struct table *table, int64_t message, const cJSON *markup);

/* Presses the button of the table's keypad whose data ends so. Returns its number among the chat's
 * messages (see struct place), or 0 if there is no such button. */
int tap(struct table *table, const struct player *player, const char *ending);

bool player_taps(const struct table *table, const struct player *player);

/* One tap towards the next move. */
void tap_move(struct table *table, const struct player *player);

/* One tap towards giving up; true if it was the last. */
bool tap_forfeit(struct table *table, const struct player *player);

#endif
