/* bot/engine/score.h - scores: hundredths of a pawn for the side to move, or a distance to mate. */
#ifndef BOT_ENGINE_SCORE_H
#define BOT_ENGINE_SCORE_H

#include <stdbool.h>
#include <stdlib.h>

enum {
    MAX_PLY = 128, /* no line is followed further than this many half-moves */
    SCORE_DRAW = 0,
    SCORE_EVALUATION_LIMIT = 20000,
    SCORE_MATE = 30000, /* less the half-moves from the root to the mate */
    SCORE_INFINITE = SCORE_MATE + 1,
};

/* True for giving mate, for being mated, and for the infinite bounds. */
static inline bool score_is_mate(int score)
{
    return abs(score) >= SCORE_MATE - MAX_PLY;
}

static inline int score_mate_plies(int score)
{
    return SCORE_MATE - abs(score);
}

/* Whole moves, negative for the side that is mated. */
static inline int score_mate_moves(int score)
{
    int moves = (score_mate_plies(score) + 1) / 2;
    return score > 0 ? moves : -moves;
}

#endif
