/* bot/engine/pawns.h - the evaluation of pawns and kings: placement, structure, passers, shelter.
 */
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

enum { PAWN_CACHE_BITS = 11 };

/* The part of the score that depends on pawns and kings alone. Start it zeroed. */
struct pawn_cache {
    struct pawn_entry {
        bitboard pawns[2];
        int kings[2];
        struct tally tallies[2];
    } entries[1 << PAWN_CACHE_BITS];
};

/* Fills `out` by colour. `unsafe` holds, for each colour, the squares that only its opponent
 * attacks. `cache` may be NULL. */
void pawns_evaluate(const struct position *pos, const bitboard unsafe[2], struct pawn_cache *cache,
                    struct tally out[2]);

#endif
