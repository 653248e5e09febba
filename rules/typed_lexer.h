/* rules/typed_lexer.h - notation as a row of signs, for rules/typed_parser.h.
 * Spaces, the move's number and marks of check or praise go. Each character that is left becomes a
 * sign, with every meaning that it could have. */
#ifndef RULES_TYPED_LEXER_H
#define RULES_TYPED_LEXER_H

#include "rules/letters.h"
#include "rules/typed_text.h"

enum { MAX_SIGNS = 16 };

enum sign_kind {
    SIGN_LETTER, /* a piece, a file or either; a figurine is a letter too */
    SIGN_RANK,
    SIGN_TAKES,
    SIGN_TO,      /* any dash or arrow */
    SIGN_BECOMES, /* "=" */
    SIGN_EN_PASSANT,
    SIGN_ZERO, /* the O of O-O */
};

struct sign {
    enum sign_kind kind;
    int value;       /* the rank; for a letter its file, or -1 */
    unsigned pieces; /* for a letter, bit 1 << piece for each that it could name */
    bool is_capital, is_figurine, is_letter_r;
};

struct signs {
    struct sign items[MAX_SIGNS];
    int count;
};

/* A part of a text. */
struct span {
    const struct typed_text *text;
    int start, end;
};

/* Without the move's number before it and the marks after it. */
struct span typed_trim(struct span span);

/* The sign that the span starts with. Returns how many characters it used; 0 if there is none. */
int typed_sign(struct span span, struct dialect dialect, struct sign *out);

/* False if the span holds anything that is no sign. */
bool typed_lex(struct span span, struct dialect dialect, struct signs *out);

#endif
