/* rules/reason.h - why a move is not legal, as data.
 * A move that is on the first list of rules/moves.h is refused for the king's sake. For any other,
 * the reason is what keeps it off that list. */
#ifndef RULES_REASON_H
#define RULES_REASON_H

#include "rules/saying.h"

/* The comments name the squares that each kind sets, where `culprits` are to blame. */
enum reason_kind {
    REASON_NO_FIT, /* nothing more can be said */
    REASON_WRONG_SIDE,
    REASON_EMPTY_ORIGIN,       /* from */
    REASON_NOT_OWN_PIECE,      /* from, culprits */
    REASON_OTHER_PIECE,        /* from, culprits: it is not the `piece` that was named */
    REASON_NO_SUCH_PIECE,      /* none is left, or none where it was said to be */
    REASON_CANNOT_REACH,       /* to; culprits are the pieces of that kind */
    REASON_ALREADY_THERE,      /* to */
    REASON_OWN_PIECE_THERE,    /* to, culprits */
    REASON_BLOCKED,            /* from, culprits: the first piece in the way */
    REASON_PAWN_BLOCKED,       /* from, culprits: a pawn does not capture straight ahead */
    REASON_PAWN_TAKES_ONLY,    /* from, to: a pawn goes diagonally only to capture */
    REASON_CAPTURE_NEEDS_FILE, /* from, to: "d5" was typed for exd5 */
    REASON_NOTHING_TO_TAKE,
    REASON_EN_PASSANT_LATE, /* from, culprits: the pawn beside it */
    REASON_NO_EN_PASSANT,
    REASON_BAD_PROMOTION, /* to a king or a pawn */
    REASON_NOT_A_PROMOTION,
    REASON_IN_CHECK,        /* from, culprits */
    REASON_PINNED,          /* from, culprits */
    REASON_UNCOVERS_KING,   /* from, culprits: by taking en passant */
    REASON_SQUARE_ATTACKED, /* from, to, culprits: the king's own move */
    REASON_CASTLING_MOVED,
    REASON_CASTLING_BLOCKED,  /* culprits */
    REASON_CASTLING_IN_CHECK, /* culprits */
    REASON_CASTLING_CROSSES,  /* to, culprits */
    REASON_CASTLING_LANDS,    /* to, culprits */
};

struct reason {
    enum reason_kind kind;
    enum piece piece; /* the one that was to move; NO_PIECE if that is unknown */
    int from, to;     /* or NO_SQUARE */
    bitboard culprits;
};

/* For a saying that no legal move fits. Of two wings, it explains the kingside. */
struct reason reason_for(const struct position *pos, const struct saying *said);

#endif
