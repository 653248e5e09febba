/* bot/engine/levels.h - the nine strengths, as budgets, instincts and handicaps. None depends on a
 * clock, so the same game, level and seed give the same move however busy the machine is.
 *     struct search_request request = level_request(3, seed, &game.now);
 *     search(searcher, &game, &request); */
#ifndef BOT_ENGINE_LEVELS_H
#define BOT_ENGINE_LEVELS_H

#include "bot/engine/search.h"

enum { LOWEST_LEVEL = 0, HIGHEST_LEVEL = 8 };

int64_t level_nodes(int level);

/* The search with which `level` chooses a move in `pos`. */
struct search_request level_request(int level, uint32_t seed, const struct position *pos);

#endif
