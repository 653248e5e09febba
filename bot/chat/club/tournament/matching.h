/* bot/chat/club/tournament/matching.h - the cheapest way to put all of a graph's vertices in pairs,
 * by Edmonds' blossom algorithm. It knows no chess, and allocates nothing.
 *     if (matching_find(&graph, mates)) vertex 0 goes with mates[0] */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_MATCHING_H
#define BOT_CHAT_CLUB_TOURNAMENT_MATCHING_H

#include <stdbool.h>
#include <stdint.h>

enum { MATCHING_MAX_VERTICES = 64, NO_EDGE = -1 };

#define MATCHING_MAX_COST ((int64_t)1 << 54)

struct cost_graph {
    int count;
    /* Symmetric: from 0 to MATCHING_MAX_COST, or NO_EDGE. The diagonal is not read. */
    int64_t costs[MATCHING_MAX_VERTICES][MATCHING_MAX_VERTICES];
};

/* False exactly when no perfect matching exists. */
bool matching_find(const struct cost_graph *graph, int mates[MATCHING_MAX_VERTICES]);

#endif
