/* bot/engine/words.h - takes a line apart in place, at its spaces. `*rest` is what is still unread.
 *     for (const char *word; *(word = words_next(&rest));) ... */
#ifndef BOT_ENGINE_WORDS_H
#define BOT_ENGINE_WORDS_H

#include <stdbool.h>
#include <stdint.h>

/* The next word; "" at the end. */
const char *words_next(char **rest);

/* Everything before the word `stop`, or to the end, without spaces around it. Skips `stop`. */
const char *words_until(char **rest, const char *stop);

/* Whether the first word of `text` is `word`. */
bool words_begin_with(const char *text, const char *word);

/* True, with *out filled, only if all of `text` is a whole number. One too large for 64 bits reads
 * as the nearest that fits. */
bool words_number(const char *text, int64_t *out);

#endif
