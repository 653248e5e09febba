/* bot/chat/game/levels.h - the computer's levels as players know them, and which one fits whom. */
#ifndef BOT_CHAT_GAME_LEVELS_H
#define BOT_CHAT_GAME_LEVELS_H

#include "bot/chat/game/seats.h"

enum { NO_SUCH_LEVEL = -2 };

/* The level that a word names: "3", "1400", "easy", "master". NO_LEVEL if it names none, and
 * NO_SUCH_LEVEL for a number that is neither a level nor a rating. */
int level_named(const char *word);

/* "Level 2: Learner, rated about 1200." */
const char *level_text(struct request *request, int level);
const char *level_name(int level);

/* Starts from the level that the sender last asked for, and follows their results since. */
int level_that_fits(struct request *request);

/* The sender's results count from games begun at `since`. */
void level_remember(struct request *request, int level, int64_t since);

/* Whether nothing is known of how well the sender plays. */
bool level_is_unknown(struct request *request);

#endif
