/* bot/engine/traits.h - what a person notices about a move, as the inputs of the policy.
 * Each trait is a number below TRAIT_LIMIT, with the board seen from the mover's side.
 * policy.bin goes by these numbers: after any change to them, run `make tune-policy`.
 *     struct scene scene = scene_of(&game, 1200);
 *     struct traits traits;
 *     move_traits(&scene, move, &traits); */
#ifndef BOT_ENGINE_TRAITS_H
#define BOT_ENGINE_TRAITS_H

#include "rules/record.h"

enum { TRAITS_PER_MOVE = 28, TRAIT_LIMIT = 2560 };

struct traits {
    int count;
    int numbered; /* the numbers used up by the kinds of trait so far */
    uint16_t numbers[TRAITS_PER_MOVE];
};

/* What the side to move could do at once. */
struct threats {
    int gain;         /* of the best exchange */
    bitboard victims; /* the men that can be taken with a gain */
    bool mates;
};

/* What all the moves of one position share. */
struct scene {
    struct position pos;
    struct move last, own_last; /* NO_MOVE where the record has none */
    bool last_took;
    int rating, lead;
    struct threats ours, theirs;
};

/* The end of `game`, as a player of that rating meets it. */
struct scene scene_of(const struct record *game, int rating);

/* For a legal move. */
void move_traits(const struct scene *scene, struct move move, struct traits *out);

#endif
