/* rules/pattern.h - what a written move says, before it is matched against a position.
 * "Nf3" says a knight and a destination; "e2e4" says two squares and no piece. */
#ifndef RULES_PATTERN_H
#define RULES_PATTERN_H

#include "rules/moves.h"

struct pattern {
    enum piece piece; /* NO_PIECE where the text leaves it open, as for the next field */
    enum piece promotion;
    bitboard from, to; /* every square that the text allows */
    unsigned wings;    /* for castling, bit 1 << wing for each wing allowed; else 0 */
};

/* A pattern that says nothing yet. */
static inline struct pattern pattern_any(void)
{
    return (struct pattern){
        .piece = NO_PIECE, .promotion = NO_PIECE, .from = ALL_SQUARES, .to = ALL_SQUARES};
}

/* Adds the moves of `list` that fit and that `fits` does not hold yet. A promotion with no piece
 * named fits all four. */
void pattern_match(const struct pattern *pattern, const struct position *pos,
                   const struct move_list *list, struct move_list *fits);

/* The mover's pieces of the kind and origin that the pattern names, and that could reach its
 * destination if nothing stood in the way. A pawn counts for its captures as well as its steps. */
bitboard pattern_aiming(const struct pattern *pattern, const struct position *pos);

#endif
