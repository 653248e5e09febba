/* bot/engine/node.h - what the full search and the quiescence search both ask of a position.
 *     table_probe(&searcher->table, frame->pos.key, ply, &known);
 *     appraise(searcher, frame, &known);
 *     int guess = estimate(frame, &known); */
#ifndef BOT_ENGINE_NODE_H
#define BOT_ENGINE_NODE_H

#include "bot/engine/evaluate.h"
#include "bot/engine/path.h"

/* The table does not know the fifty-move count, so it is not believed near the limit. */
enum { TABLE_TRUSTED_PLIES = FIFTY_MOVE_PLIES - 16 };

/* What the decisions about one node's moves depend on. */
struct node {
    struct frame *frame;
    int ply, depth, alpha, beta;
    bool principal; /* its window is open, so its line may become the engine's plan */
    bool improving; /* the evaluation has risen since this side's last turn */
    int searched;
    struct move first; /* the table's */
    int first_extension;
    bool leaves_out_first;
};

/* Whether what is known already puts the score outside the window. */
static inline bool settles(const struct frame *frame, const struct finding *known, int beta)
{
    return frame->pos.quiet_plies < TABLE_TRUSTED_PLIES &&
           known->bound & (known->score >= beta ? BOUND_LOWER : BOUND_UPPER);
}

static inline enum bound bound_of(int score, int alpha, int beta)
{
    if (score >= beta)
        return BOUND_LOWER;
    return score > alpha ? BOUND_EXACT : BOUND_UPPER;
}

/* Everyone sees the ways out of a check. */
static inline bool is_overlooked(const struct searcher *searcher, const struct frame *frame,
                                 struct move move)
{
    const struct handicap *handicap = &searcher->request->handicap;
    return handicap->oversight_percent && !frame->in_check && handicap_overlooks(handicap, move);
}

/* Sets the frame's evaluation, and returns it uncorrected, as the table keeps it. */
static inline int appraise(struct searcher *searcher, struct frame *frame,
                           const struct finding *known)
{
    if (frame->in_check) {
        frame->evaluation = -SCORE_INFINITE;
        return 0;
    }
    int plain =
        known->bound ? known->evaluation : evaluate_with(&frame->pos, &searcher->evaluations);
    frame->evaluation =
        corrected(&searcher->histories.corrections, &frame->pos, evaluate_fade(&frame->pos, plain));
    return plain;
}

/* The evaluation, or the table's score if that is known to be nearer the truth. */
static inline int estimate(const struct frame *frame, const struct finding *known)
{
    bool nearer = !score_is_mate(known->score) && settles(frame, known, frame->evaluation);
    return nearer ? known->score : frame->evaluation;
}

#endif
