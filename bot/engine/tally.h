/* bot/engine/tally.h - a running sum of weights, shared by the parts of the evaluation.
 *     struct tally tally = {.colour = WHITE};
 *     tally_add(&tally, W_DOUBLED_PAWN, count_squares(doubled)); */
#ifndef BOT_ENGINE_TALLY_H
#define BOT_ENGINE_TALLY_H

#include "bot/engine/network.h"
#include "rules/cpu.h"

/* For the root of a part: one body, with each colour folded in. It has a twin for processors that
 * count bits in one instruction, as rules/cpu.h describes. */
#define TALLY_ROOT __attribute__((flatten))

/* Only the tuner defines this, and only its build (-DTALLY_COUNTED) counts each weight's uses.
 * That build leaves the network out, which is then fitted to the error that remains. */
extern int tally_counts[2][WEIGHT_COUNT];

struct tally {
    enum colour colour;
    tapered sum;
    stirs ours, theirs; /* for the themes of `colour`, and of the other side */
};

/* For placement, which the network sees for itself. */
static inline void tally_add_alone(struct tally *tally, int weight, int times)
{
    tally->sum += weights[weight] * times;
#ifdef TALLY_COUNTED
    tally_counts[tally->colour][weight] += times;
#endif
}

static inline void tally_add(struct tally *tally, int weight, int times)
{
    tally_add_alone(tally, weight, times);
#ifndef TALLY_COUNTED
    tally->ours += network.by_term[weight][0] * (int16_t)times;
    tally->theirs += network.by_term[weight][1] * (int16_t)times;
#endif
}

static inline void tally_join(struct tally *tally, const struct tally *other)
{
    tally->sum += other->sum;
    tally->ours += other->ours;
    tally->theirs += other->theirs;
}

#endif
