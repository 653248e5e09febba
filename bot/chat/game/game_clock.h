/* bot/chat/game/game_clock.h - a clock for the whole game, such as 10+5.
 * A person's clock is the turn's timer (store/timers.h): it starts when their board has been
 * delivered, runs only while the bot hears the platform, and stops as of when their move was sent.
 * A move that is made before its board has arrived costs nothing. The computer pays for its
 * searches. The functions that return nothing leave a game without a clock alone. */
#ifndef BOT_CHAT_GAME_GAME_CLOCK_H
#define BOT_CHAT_GAME_GAME_CLOCK_H

#include "bot/chat/core/request.h"

/* Sets both clocks to what they were after the game's latest move, or at its start. */
void game_clock_reset(struct request *request, const struct game *game);

/* Stops the clock of the side to move. Before anything that ends their turn or renews its timer. */
void game_clock_stop(struct request *request, const struct game *game);

/* Whether the side to move has a clock that has not been stopped in this turn. */
bool game_clock_is_unbroken(struct request *request, const struct game *game);

/* After a move has been stored: adds the increment, and notes the time with the move. */
void game_clock_press(struct request *request, const struct game *game);

/* Takes that much from the computer, which is to move. */
void game_clock_spend(struct request *request, const struct game *game, int64_t ms);

/* As of when the request was sent. Never below 0, which means that the flag has fallen. */
int64_t game_clock_left(struct request *request, const struct game *game, enum colour side);

/* How long the flag of the side to move waits, in case a move is on its way from another server. */
int64_t grace_of_mover(struct request *request, const struct game *game);

/* Whether the chat's allowance of messages can carry one more game on those terms. */
bool chat_can_carry(struct request *request, int64_t chat, struct terms terms);

/* The same, if `replaced` ends there first. It may be NULL. */
bool chat_can_carry_instead(struct request *request, int64_t chat, struct terms terms,
                            const struct game *replaced);

/* How many games on those terms the chat can carry in all; 0 if nothing limits them. */
int64_t clock_games_at_once(struct request *request, int64_t chat, struct terms terms);

#endif
