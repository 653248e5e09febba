/* tests/bench/scripted.h - a child who has just learnt the moves. It mates in one, takes the best
 * free piece, and otherwise moves at random to a square that is not attacked. It never tries to
 * rescue a piece. */
#ifndef TESTS_BENCH_SCRIPTED_H
#define TESTS_BENCH_SCRIPTED_H

#include "bot/engine/exchange.h"
#include "bot/engine/handicap.h"
#include "rules/ending.h"
#include "rules/moves.h"

static inline int scripted_liking(const struct position *pos, struct move move)
{
    struct position after = *pos;
    position_play(&after, move);
    if (ending_of(&after) == ENDING_CHECKMATE)
        return INT16_MAX;
    if (attackers_of(&after, move_to(move), after.turn, occupied_squares(&after)))
        return 0;
    return 1 + exchange_first_gain(pos, move);
}

/* For a position in which some move is legal. */
static inline struct move scripted_move(const struct position *pos, uint64_t dice)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    struct move choice = NO_MOVE;
    uint64_t best = 0;
    for (int i = 0; i < legal.count; i++) {
        struct move move = legal.moves[i];
        uint64_t rank =
            (uint64_t)scripted_liking(pos, move) << 32 | handicap_mix(dice ^ move.bits) >> 32;
        if (rank >= best) {
            best = rank;
            choice = move;
        }
    }
    return choice;
}

#endif
