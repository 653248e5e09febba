/* bot/engine/evaluate.h - what a position is worth without looking ahead.
 * The result is for the side to move, within SCORE_EVALUATION_LIMIT, and the same when the colours
 * are swapped. Mate, stalemate and repetition are the search's business.
 *     int score = evaluate(&pos); */
#ifndef BOT_ENGINE_EVALUATE_H
#define BOT_ENGINE_EVALUATE_H

#include "bot/engine/network.h"
#include "bot/engine/pawns.h"

#include <stddef.h>

enum {
    FULL_PHASE = 24,
    /* Pressure on a king, up to the maximum, scores its square over the divisor. */
    MAX_PRESSURE = 400,
    PRESSURE_DIVISOR = 170,
};

/* It starts zeroed. */
struct evaluation_cache {
    struct pawn_cache pawns;
    struct network_cache network;
};

/* `cache`, which may be NULL, only makes it faster. */
int evaluate_with(const struct position *pos, struct evaluation_cache *cache);

static inline int evaluate(const struct position *pos)
{
    return evaluate_with(pos, NULL);
}

/* Shrinks a score as the fifty-move draw nears, which urges its owner to make progress. This is a
 * step of its own because a position's hash, under which scores are kept, leaves out the count. */
int evaluate_fade(const struct position *pos, int score);

/* The share of the middlegame weights: FULL_PHASE at the start, 0 with only kings and pawns. */
static inline int evaluate_phase(const struct position *pos)
{
    const bitboard *kinds = pos->by_piece;
    int phase = count_squares(kinds[KNIGHT] | kinds[BISHOP]) + 2 * count_squares(kinds[ROOK]) +
                4 * count_squares(kinds[QUEEN]);
    return phase < FULL_PHASE ? phase : FULL_PHASE;
}

#endif
