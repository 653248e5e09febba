#include "rules/letters.h"

#include <string.h>

static const struct {
    const char *code, *letters[PIECE_KINDS];
} languages[LANGUAGE_COUNT] = {
    [ENGLISH] = {"en", {"", "N", "B", "R", "Q", "K"}},
    [GERMAN] = {"de", {"", "S", "L", "T", "D", "K"}},
    [SPANISH] = {"es", {"", "C", "A", "T", "D", "R"}},
    [FRENCH] = {"fr", {"", "C", "F", "T", "D", "R"}},
    [ITALIAN] = {"it", {"", "C", "A", "T", "D", "R"}},
    [DUTCH] = {"nl", {"", "P", "L", "T", "D", "K"}},
    [PORTUGUESE] = {"pt", {"", "C", "B", "T", "D", "R"}},
    [RUSSIAN] = {"ru", {"", "К", "С", "Л", "Ф", "Кр"}},
    [UKRAINIAN] = {"uk", {"", "К", "С", "Т", "Ф", "Кр"}},
    [PERSIAN] = {"fa", {"", "N", "B", "R", "Q", "K"}},
    [HINDI] = {"hi", {"", "N", "B", "R", "Q", "K"}},
};

bool language_read(const char *code, enum language *out)
{
    for (enum language language = ENGLISH; language < LANGUAGE_COUNT; language++) {
        if (strcasecmp(code, languages[language].code) == 0) {
            *out = language;
            return true;
        }
    }
    return false;
}

const char *language_code(enum language language)
{
    return languages[language].code;
}

const char *language_letter(enum language language, enum piece piece)
{
    return languages[language].letters[piece];
}

const char *san_write_in(enum language language, const struct position *pos, struct move move,
                         char out[LOCAL_SAN_SIZE])
{
    char english[SAN_SIZE], *end = out;
    for (const char *next = san_write(pos, move, english); *next; next++) {
        if (piece_from_letter(*next) == NO_PIECE)
            *end++ = *next;
        else
            end = stpcpy(end, language_letter(language, piece_from_letter(*next)));
    }
    *end = '\0';
    return out;
}
