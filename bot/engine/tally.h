/* bot/engine/tally.h - a running sum of weights, shared by the parts of the evaluation.
 *     struct tally tally = {.colour = WHITE};
 *     tally_add(&tally, W_DOUBLED_PAWN, count_squares(doubled)); */
#ifndef BOT_ENGINE_TALLY_H
#define BOT_ENGINE_TALLY_H

#include "bot/engine/weights.h"

/* For the root of a part: one body, with each colour folded in. Baseline x86-64 cannot count bits
 * in one instruction, so there the loader picks between two copies. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__POPCNT__) && !defined(__clang__)
#define TALLY_ROOT __attribute__((flatten, target_clones("popcnt", "default")))
#else
#define TALLY_ROOT __attribute__((flatten))
#endif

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
