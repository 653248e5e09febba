/* bot/chat/game/turn_timer.h - the time that the player to move has.
 * A turn has two spans of time with a reminder between them. Each starts only when its message has
 * been delivered; store/timers.h says which time counts. Where the player's messages can be
 * delayed, the flag waits for the platform's grace, in case a move is on its way: the
 * second span is stored longer by that. With a clock (game_clock.h) there is only that span. */
#ifndef BOT_CHAT_GAME_TURN_TIMER_H
#define BOT_CHAT_GAME_TURN_TIMER_H

#include "bot/chat/core/request.h"
#include "store/timers.h"

/* Such a turn lasts a day at most, and if it runs out the game is called off. */
bool turn_is_first_among_strangers(const struct game *game);

/* After every change to a game, and before its board is queued. */
void turn_timer_renew(struct request *request, const struct game *game);

/* Sets the second span, after `first` has run out, and returns its length. */
int64_t turn_timer_extend(struct request *request, const struct game *game, struct timer first);

/* Whether the request comes before the flag, but was sent when the time had run out. */
bool turn_timer_was_over(struct request *request, const struct game *game);

/* How long the player to move still has; NULL if the game has no limit for each move. */
const char *time_left_text(struct request *request, const struct game *game);

#endif
