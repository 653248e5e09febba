/* bot/chat/game/rating.h - which games are rated, and what they do to their players' ratings.
 * Each game is a rating period of its own, so that its last board can show the change. */
#ifndef BOT_CHAT_GAME_RATING_H
#define BOT_CHAT_GAME_RATING_H

#include "bot/chat/core/request.h"
#include "rules/record.h"
#include "store/ratings.h"

/* For a game that has just ended. It counts if it was between two people, not casual, from the
 * standard start, and both have moved. */
void rate_game(struct request *request, struct game *game, const struct record *record);

/* Takes back the points that a game gave or cost, and says so. Later games are not rated anew. */
const char *unrate_game(struct request *request, struct game *game);

/* What the last board says about that; NULL for a game that could never have been rated. */
const char *rating_news(struct request *request, const struct game *game,
                        const struct record *record);

/* "1662", or "1662?" while it is unsure. */
const char *rating_text(struct request *request, struct rating rating);

#endif
