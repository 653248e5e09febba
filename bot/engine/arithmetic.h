/* bot/engine/arithmetic.h - small sums on numbers and squares. */
#ifndef BOT_ENGINE_ARITHMETIC_H
#define BOT_ENGINE_ARITHMETIC_H

#include "rules/bitboard.h"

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

/* An index of `bits` bits. */
static inline size_t hash_squares(bitboard set, int bits)
{
    return (set ^ set >> 29) * 0x9e3779b97f4a7c15 >> (64 - bits);
}

/* For a file or a rank: 0 on the rim, 3 in the middle. */
static inline int from_edge(int line)
{
    return smaller(line, 7 - line);
}

#endif
