/* rules/typed_parser.h - what a row of signs says, with no position in sight.
 * A letter such as b can be a piece or a file, so one text can have several sayings. */
#ifndef RULES_TYPED_PARSER_H
#define RULES_TYPED_PARSER_H

#include "rules/typed_lexer.h"

enum { MAX_SAYINGS = 12, ANY_COLOUR = -1 };

struct saying {
    struct pattern pattern;
    int colour; /* of the mover, if that is said */
    bool captures, en_passant;
    enum piece victim; /* NO_PIECE if it is not said */
    bool names_square; /* or is castling with its hyphens */
    /* How it takes a first letter that could be either. */
    enum { NO_DOUBT, DOUBT_AS_PIECE, DOUBT_AS_FILE } doubt;
};

struct sayings {
    struct saying items[MAX_SAYINGS];
    int count;
    bool starts_with_capital;
};

/* None if the signs do not make a move. */
void typed_parse(const struct signs *signs, struct sayings *out);

/* Whether the move takes what the saying says that it takes. One that says nothing suits any. */
bool saying_suits_capture(const struct saying *saying, const struct position *pos,
                          struct move move);

#endif
