/* bot/chat/game/glicko.h - the Glicko-2 rating system, as in Mark Glickman's "Example of the
 * Glicko-2 system". */
#ifndef BOT_CHAT_GAME_GLICKO_H
#define BOT_CHAT_GAME_GLICKO_H

#include "store/ratings.h"

struct glicko_result {
    struct rating opponent;
    double score; /* 1, 0.5 or 0 */
};

#define NEWCOMER ((struct rating){1500, 350, 0.06, 0})

/* After one rating period with those results, of which there is at least one. Tau is 0.5. */
struct rating glicko_update(struct rating player, const struct glicko_result *results, int count);

#endif
