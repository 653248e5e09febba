#include "bot/engine/levels.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/endgame.h"

#include <assert.h>

enum {
    OPENING_MOVES = 4,
    OPENING_MEN = 30,
    OPENING_TASTE = 30,
    /* Enough to mate a bare king, instead of chasing it until the fifty moves are up. */
    KING_HUNT_NODES = 8000,
};

static const struct level {
    int nodes, depth, taste, oversight_percent;
} levels[HIGHEST_LEVEL + 1] = {
    [0] = {100, 1, 500, 100},        [1] = {200, 1, 150, 88},
    [2] = {500, 2, 85, 50},          [3] = {1100, 3, 55, 19},
    [4] = {1800, 4, 34, 7},          [5] = {2900, 6, 22, 3},
    [6] = {5500, MAX_DEPTH, 16, 1},  [7] = {10000, MAX_DEPTH, 10, 0},
    [8] = {150000, MAX_DEPTH, 0, 0},
};

int64_t level_nodes(int level)
{
    assert(level >= LOWEST_LEVEL && level <= HIGHEST_LEVEL);
    return levels[level].nodes;
}

/* The move number alone would not do: set-up positions often say that it is move 1. */
static bool is_opening(const struct position *pos)
{
    return pos->move_number <= OPENING_MOVES && count_squares(occupied_squares(pos)) >= OPENING_MEN;
}

struct search_request level_request(int level, uint32_t seed, const struct position *pos)
{
    struct search_request request = {.nodes = level_nodes(level), .stop_when_obvious = true};
    const struct level *row = &levels[level];
    if (endgame_is_king_hunt(pos, pos->turn)) {
        request.nodes = larger(row->nodes, KING_HUNT_NODES);
        return request;
    }
    request.depth = row->depth;
    request.handicap = (struct handicap){
        .salt = handicap_mix(handicap_mix(seed) ^ position_identity(pos)),
        .taste = is_opening(pos) ? larger(row->taste, OPENING_TASTE) : row->taste,
        .oversight_percent = row->oversight_percent,
    };
    return request;
}
