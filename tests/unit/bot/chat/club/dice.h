/* tests/unit/bot/chat/club/dice.h - numbers that a seed repeats on any machine. */
#ifndef TESTS_UNIT_BOT_CHAT_CLUB_DICE_H
#define TESTS_UNIT_BOT_CHAT_CLUB_DICE_H

#include <stdint.h>
#include <stdlib.h>

struct dice {
    unsigned short state[3];
};

static inline struct dice dice_from(int seed)
{
    return (struct dice){{1, (unsigned short)seed, (unsigned short)((unsigned)seed * 40503)}};
}

/* From 0 to sides - 1. */
static inline int roll(struct dice *dice, int sides)
{
    return (int)(erand48(dice->state) * sides);
}

#endif
