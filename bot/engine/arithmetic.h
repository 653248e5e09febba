/* bot/engine/arithmetic.h - small sums on numbers and squares. */
#ifndef BOT_ENGINE_ARITHMETIC_H
#define BOT_ENGINE_ARITHMETIC_H

#include "rules/types.h"

#include <stdlib.h>

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return smaller(larger(value, low), high);
}

/* Adds `step`, but lets the old value decay, which keeps it within `limit` of zero. */
static inline void nudge(int16_t *value, int step, int limit)
{
    *value = (int16_t)(*value + step - *value * abs(step) / limit);
}

/* The moves that a king needs on an empty board. */
static inline int king_steps(int a, int b)
{
    return larger(abs(file_of(a) - file_of(b)), abs(rank_of(a) - rank_of(b)));
}

/* For a file or a rank: 0 on the rim, 3 in the middle. */
static inline int from_edge(int line)
{
    return smaller(line, 7 - line);
}

#endif
