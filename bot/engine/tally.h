/* bot/engine/tally.h - a running sum of weights, shared by the parts of the evaluation.
 *     struct tally tally = {.colour = WHITE};
 *     tally_add(&tally, W_DOUBLED_PAWN, count_squares(doubled)); */
#ifndef BOT_ENGINE_TALLY_H
#define BOT_ENGINE_TALLY_H

#include "bot/engine/weights.h"
#include "rules/cpu.h"

/* For the root of a part: one body, with each colour folded in. It has a twin for processors that
 * count bits in one instruction, as rules/cpu.h describes. */
#define TALLY_ROOT __attribute__((flatten))

/* Only the tuner defines this, and only its build (-DTALLY_COUNTED) counts each weight's uses. */
extern int tally_counts[2][WEIGHT_COUNT];

struct tally {
    enum colour colour;
    tapered sum;
};

static inline void tally_add(struct tally *tally, int weight, int times)
{
    tally->sum += weights[weight] * times;
#ifdef TALLY_COUNTED
    tally_counts[tally->colour][weight] += times;
#endif
}

#endif
