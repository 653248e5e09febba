/* bot/engine/pawns.h - the evaluation of pawns: structure, passers and king shelter. */
#ifndef BOT_ENGINE_PAWNS_H
#define BOT_ENGINE_PAWNS_H

#include "bot/engine/tally.h"
#include "rules/position.h"

static inline bitboard beside(bitboard set)
{
    return shift_west(set) | shift_east(set);
}

/* Every square in front of a member of `set`, as `colour` moves. */
static inline bitboard ahead_of(enum colour colour, bitboard set)
{
    set = shift_forward(colour, set);
    set |= shift_forward(colour, set);
    set |= colour == WHITE ? set << 16 : set >> 16;
    return set | (colour == WHITE ? set << 32 : set >> 32);
}

/* White's score less Black's. `unsafe` holds, for each colour, the squares that only its opponent
 * attacks. */
tapered pawns_evaluate(const struct position *pos, const bitboard unsafe[2]);

#endif
