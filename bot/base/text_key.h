/* bot/base/text_key.h - the form in which a typed word is compared with a translator's, in any
 * script. Case, accents, variants of a letter or digit, punctuation and emoji make no difference:
 * "¡Sí! 👍" and "si" have the same key. */
#ifndef BOT_BASE_TEXT_KEY_H
#define BOT_BASE_TEXT_KEY_H

enum { TEXT_KEY_SIZE = 200 };

/* The words, with a space between each two; "" if the text is too long to be such a word. Returns
 * `out`. */
const char *text_key(const char *text, char out[TEXT_KEY_SIZE]);

/* Rewrites Arabic, Persian and Devanagari digits as 0 to 9, in place. Returns `text`. */
char *text_with_ascii_digits(char *text);

#endif
