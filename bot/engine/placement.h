/* bot/engine/placement.h - what a man is worth on its square, by the wings that the kings are on.
 */
#ifndef BOT_ENGINE_PLACEMENT_H
#define BOT_ENGINE_PLACEMENT_H

#include "bot/engine/arithmetic.h"
#include "bot/engine/tally.h"
#include "rules/position.h"

/* Each turns a square, by exclusive or, into an index of the weights. */
struct bearings {
    int by_our_king, by_their_king;
};

static inline struct bearings bearings_of(const struct position *pos, enum colour us)
{
    return (struct bearings){view_of(pos, us), view_of(pos, opposite(us)) ^ MIRROR_RANKS};
}

static inline void add_placement(struct tally *tally, struct bearings bearings, enum piece piece,
                                 int square)
{
    tally_add(tally, W_MATERIAL + (int)piece, 1);
    tally_add_alone(tally, W_BY_OUR_KING + 64 * (int)piece + (square ^ bearings.by_our_king), 1);
    tally_add_alone(tally, W_BY_THEIR_KING + 64 * (int)piece + (square ^ bearings.by_their_king),
                    1);
}

#endif
