/* bot/base/text.h - making text from outside safe to store, show and log. */
#ifndef BOT_BASE_TEXT_H
#define BOT_BASE_TEXT_H

#include "store/scratch.h"

#include <stdbool.h>

/* One line of valid UTF-8, of at most `limit` characters. Control characters, which would be read
 * as markup or by a terminal, and every run of white space become one space, and none is left at
 * either end. Marks that override the direction of writing are dropped. NULL reads as "". */
char *text_clean(struct scratch *scratch, const char *text, size_t limit);

/* For comparing words: folded in case, with punctuation trimmed from both ends. */
char *text_fold(struct scratch *scratch, const char *text);

/* The length in UTF-16 units, which is how Telegram counts. */
size_t text_units(const char *text);

/* The start of the first character that does not fit into `units`. */
const char *text_after_units(const char *text, size_t units);

/* Whether it has a letter or a mark that runs from right to left. */
bool text_has_right_to_left(const char *text);

/* With its first letter as a capital. */
const char *text_capitalise(struct scratch *scratch, const char *text);

bool text_starts_with(const char *text, const char *prefix);

/* Like strcmp() == 0, but either may be NULL. */
bool text_equal(const char *a, const char *b);

/* How many bytes must be added, dropped, changed or swapped with a neighbour to turn one short word
 * into the other; SIZE_MAX if either is long. */
size_t text_distance(const char *a, const char *b);

#endif
