/* rules/typed_text.h - typed text with what makes no difference taken out: the first step of
 * rules/typed.h. Unicode's variants, invisible characters, accents and runs of spaces go, and every
 * script's digits become ASCII ones. */
#ifndef RULES_TYPED_TEXT_H
#define RULES_TYPED_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_TYPED_CHARACTERS = 160 };

struct typed_text {
    int32_t characters[MAX_TYPED_CHARACTERS];
    /* What each looks like or transliterates, in lower case; DEL if that is nothing in ASCII. */
    char ascii[MAX_TYPED_CHARACTERS + 1];
    int length;
};

/* The letters, digits and symbols of a text alone, in lower case. A token is a run of letters, a
 * digit or a symbol. */
struct spelling {
    int32_t characters[MAX_TYPED_CHARACTERS];
    struct {
        uint8_t source; /* its index in the text */
        bool starts_token, follows_gap, follows_dash;
    } places[MAX_TYPED_CHARACTERS + 1]; /* the last is the text's end */
    int length;
};

/* False if it is too long or is not UTF-8. */
bool typed_text_read(const char *typed, size_t size, struct typed_text *out);

void typed_text_spell(const struct typed_text *text, struct spelling *out);

/* The ASCII character that one is taken for; else itself. */
int32_t typed_look_alike(int32_t character);

bool typed_is_emoji(int32_t character);

#endif
