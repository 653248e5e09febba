/* bot/engine/handicap.h - the two ways in which a search is made to play like a person.
 * It has tastes, which decide between moves of nearly equal worth, and blind spots: moves that it
 * overlooks wherever they turn up. Both follow from the salt alone. A zeroed handicap has neither.
 */
#ifndef BOT_ENGINE_HANDICAP_H
#define BOT_ENGINE_HANDICAP_H

#include "rules/position.h"

struct handicap {
    uint64_t salt;
    int taste;             /* the largest bonus that a move can get, in hundredths of a pawn */
    int oversight_percent; /* the share of moves overlooked; half of it for moves of one step */
};

/* Spreads every bit of `value` over the whole result. */
uint64_t handicap_mix(uint64_t value);

/* The bonus of a move at the root, from 0 to `taste`. */
int handicap_bonus(const struct handicap *handicap, const struct position *pos, struct move move);

bool handicap_overlooks(const struct handicap *handicap, struct move move);

#endif
