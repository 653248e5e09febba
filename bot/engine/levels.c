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
    struct instinct instinct;
} levels[HIGHEST_LEVEL + 1] = {
    [0] = {100, 1, 0, 0, {700, 200, 1}},  [1] = {200, 1, 0, 0, {850, 70, 1}},
    [2] = {500, 1, 0, 0, {1350, 60, 1}},  [3] = {1100, 1, 0, 0, {1400, 100, 2}},
    [4] = {1800, 3, 0, 0, {1650, 80, 4}}, [5] = {2900, 6, 0, 0, {2000, 90, 7}},
    [6] = {5500, MAX_DEPTH, 16, 1, {0}},  [7] = {10000, MAX_DEPTH, 10, 0, {0}},
    [8] = {150000, MAX_DEPTH, 0, 0, {0}},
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
    request.instinct = row->instinct;
    /* A first move is a habit, which neither care nor thought should narrow. */
    if (row->instinct.draws && is_opening(pos) && pos->move_number == 1)
        request.instinct = (struct instinct){row->instinct.rating, 100, 1};
    return request;
}
