/* bot/chat/game/paused_turn.h - whose time stands still because they are on vacation. */
#ifndef BOT_CHAT_GAME_PAUSED_TURN_H
#define BOT_CHAT_GAME_PAUSED_TURN_H

#include "bot/chat/core/request.h"

/* Whether a vacation applies to that game: not with a clock, and not in a tournament. */
bool game_can_pause(const struct game *game);

/* How much longer that side's time stands still; 0 if it does not. */
int64_t pause_left(const struct request *request, const struct game *game, enum colour side);

/* The same for the side to move. */
bool turn_is_paused(const struct request *request, const struct game *game);

/* That in words; NULL if their time runs. */
const char *pause_text(struct request *request, const struct game *game, enum colour side);

#endif
