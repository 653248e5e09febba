/* bot/engine/tally.h - a running sum of weights, shared by the parts of the evaluation.
 *     tally_add(&tally, W_DOUBLED_PAWN, count_squares(doubled)); */
#ifndef BOT_ENGINE_TALLY_H
#define BOT_ENGINE_TALLY_H

#include "bot/engine/weights.h"

struct tally {
    const struct tapered *weights;
    struct tapered sum;
};

static inline void tally_add(struct tally *tally, int weight, int times)
{
    tally->sum.middle += tally->weights[weight].middle * times;
    tally->sum.end += tally->weights[weight].end * times;
}

#endif
