/* bot/base/text_ascii.h - a name for formats that count bytes. */
#ifndef BOT_BASE_TEXT_ASCII_H
#define BOT_BASE_TEXT_ASCII_H

#include "store/scratch.h"

/* At most `limit` printable ASCII characters, with single spaces and none at either end. Accents
 * are dropped, Cyrillic and Greek are transliterated as the C library does, and the rest is left
 * out: "José 🌸" is "Jose", and "李明" is "". */
const char *text_ascii(struct scratch *scratch, const char *text, size_t limit);

#endif
