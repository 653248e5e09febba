/* rules/typed_lexer.h - typed text as a row of signs: the first step of rules/typed.h.
 * Unicode's variants, invisible characters, spaces, the move's number and marks of check or praise
 * go. Each word or letter that is left becomes a sign, with every meaning that it could have. */
#ifndef RULES_TYPED_LEXER_H
#define RULES_TYPED_LEXER_H

#include "rules/letters.h"

enum { MAX_SIGNS = 16, MAX_TYPED_BYTES = 160 };

enum sign_kind {
    SIGN_LETTER, /* a piece, a file or either; a piece's name or figurine is a letter too */
    SIGN_RANK,
    SIGN_TAKES,
    SIGN_TO,      /* also any dash or arrow */
    SIGN_ON,      /* "on", "at", "from" */
    SIGN_BECOMES, /* "=", "promotes" */
    SIGN_EN_PASSANT,
    SIGN_ZERO, /* the O of O-O */
    SIGN_CASTLE,
    SIGN_WING,
    SIGN_SIDE,
    SIGN_COLOUR,
    SIGN_FILLER, /* "the", "my" */
    SIGN_MOVE,
    SIGN_WITH,
};

struct sign {
    enum sign_kind kind;
    int value;       /* the rank, wing or colour; for a letter its file, or -1 */
    unsigned pieces; /* for a letter, bit 1 << piece for each that it could name */
    bool is_capital, is_word, is_letter_r;
};

struct signs {
    struct sign items[MAX_SIGNS];
    int count;
    char bare[MAX_TYPED_BYTES]; /* what they were read from, with no look-alike folded */
    bool has_square;            /* somewhere, even in talk */
};

/* False if the text holds anything that is no sign, so that no unknown word is ever dropped. */
bool typed_lex(const char *text, struct dialect dialect, struct signs *out);

#endif
