/* rules/letters.h - the letters by which each language names the pieces. */
#ifndef RULES_LETTERS_H
#define RULES_LETTERS_H

#include "rules/san.h"

enum language {
    ENGLISH,
    GERMAN,
    SPANISH,
    FRENCH,
    ITALIAN,
    DUTCH,
    PORTUGUESE,
    RUSSIAN,
    LANGUAGE_COUNT
};
enum { LOCAL_SAN_SIZE = SAN_SIZE + 4 };

/* From "en", "de", "es", "fr", "it", "nl", "pt" or "ru", in any case; false for anything else. */
bool language_read(const char *code, enum language *out);

/* In UTF-8, and "" for a pawn, which notation leaves unnamed. */
const char *language_letter(enum language language, enum piece piece);

/* san_write in that language's letters. Returns `out`. */
const char *san_write_in(enum language language, const struct position *pos, struct move move,
                         char out[LOCAL_SAN_SIZE]);

#endif
