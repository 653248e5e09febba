/* bot/engine/pawns.h - the evaluation of one side's pawns: structure, passers and king shelter. */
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
    for (int shift = 8; shift <= 32; shift *= 2)
        set |= colour == WHITE ? set << shift : set >> shift;
    return set;
}

/* `unsafe` holds the squares that the opponent attacks and we do not. */
void pawns_evaluate(const struct position *pos, enum colour us, bitboard unsafe,
                    struct tally *tally);

#endif
