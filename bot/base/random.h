/* bot/base/random.h - unguessable numbers from the kernel. No other file of bot/ draws lots. */
#ifndef BOT_BASE_RANDOM_H
#define BOT_BASE_RANDOM_H

#include "store/scratch.h"

#include <stdint.h>

void random_fill(void *bytes, size_t size);

/* `length` digits and capitals, without those that look alike: five bits each. */
char *random_word(struct scratch *scratch, size_t length);

/* From 0 to limit - 1. */
uint32_t random_below(uint32_t limit);

#endif
