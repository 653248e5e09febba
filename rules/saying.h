/* rules/saying.h - what a typed text says of a move, with no position in sight.
 * A letter such as b can be a piece or a file, and "2" a rank or "to", so one text can have several
 * sayings. */
#ifndef RULES_SAYING_H
#define RULES_SAYING_H

#include "rules/pattern.h"

enum { MAX_SAYINGS = 12, MAX_BARE_BYTES = 32, ANY_COLOUR = -1, ANY_STEPS = -1 };

struct saying {
    struct pattern pattern;
    int colour; /* of the mover, if that is said */
    bool captures, en_passant;
    enum piece victim;    /* NO_PIECE if it is not said */
    int steps;            /* straight ahead: how many, or ANY_STEPS; 0 if that is not said */
    bool counts_from_own; /* "king four": the destination is White's, and mirrored for Black */
    bool is_order;        /* it could hardly be a remark */
    enum hand { EITHER_HAND, LEFT_HAND, RIGHT_HAND } hand; /* "left rook", "castle right" */
    /* How it takes a first letter that could be either. */
    enum doubt { NO_DOUBT, DOUBT_AS_PIECE, DOUBT_AS_FILE } doubt;
};

struct sayings {
    struct saying items[MAX_SAYINGS];
    int count;
    char bare[MAX_BARE_BYTES]; /* the text, if it is notation, with no look-alike folded */
    bool starts_with_capital;
    bool is_unsure; /* it was a question, or had too many readings to keep: it is never played */
};

/* One that says nothing yet. */
struct saying saying_any(void);

/* Unless they hold its like already. */
void sayings_add(struct sayings *sayings, const struct saying *saying);

/* Puts into the pattern what depends on whose move it is and on where their pieces stand. */
void saying_place(struct saying *saying, const struct position *pos);

/* Whether the move takes what the saying says that it takes, and goes as far. */
bool saying_suits(const struct saying *saying, const struct position *pos, struct move move);

#endif
