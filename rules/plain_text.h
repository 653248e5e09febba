/* rules/plain_text.h - pasted notation without the typography that phones and web pages give it.
 *     char plain[PLAIN_CHARACTER_SIZE];
 *     text += plain_character(text, plain); */
#ifndef RULES_PLAIN_TEXT_H
#define RULES_PLAIN_TEXT_H

#include <stddef.h>

enum { PLAIN_CHARACTER_SIZE = 5 };

/* Writes what the first character of `text` stands for, in at most twice its bytes, and returns how
 * many it has. Dashes, digits, "½", "…" and wide letters become ASCII; quotes, emoji and the glyphs
 * of annotators a space; invisible characters nothing. Letters and figurines stay. */
size_t plain_character(const char *text, char out[PLAIN_CHARACTER_SIZE]);

/* strcspn that stops after `limit` bytes, or the character that they end in, so that a text without
 * a break is not searched again from each of its words. */
size_t length_until(const char *text, const char *stops, size_t limit);

#endif
