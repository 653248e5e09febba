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
    UKRAINIAN,
    PERSIAN,
    HINDI,
    LANGUAGE_COUNT
};
enum { LOCAL_SAN_SIZE = SAN_SIZE + 4 };

/* How a person types moves. */
struct dialect {
    enum language words, letters;
    bool letters_are_assumed; /* they only follow the person's language, who has chosen none */
};

/* From "en", "de", "es", "fr", "it", "nl", "pt", "ru", "uk", "fa" or "hi", in any case; false for
 * anything else. */
bool language_read(const char *code, enum language *out);
const char *language_code(enum language language);

/* In UTF-8, and "" for a pawn, which notation leaves unnamed. Persian and Hindi have English ones.
 */
const char *language_letter(enum language language, enum piece piece);

/* san_write in that language's letters. Returns `out`. */
const char *san_write_in(enum language language, const struct position *pos, struct move move,
                         char out[LOCAL_SAN_SIZE]);

#endif
