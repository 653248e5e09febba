/* bot/engine/network.h - what the men and the terms are worth together, beyond their sum.
 * Each side has themes, which the tuner finds. It sees the board from its own end, mirrored to put
 * its king on the kingside, and every man adds a row of weights to its themes. The uses of the
 * evaluation's terms stir the first few as well. Like the pressure on a king, a theme scores by its
 * square, at a worth for the middlegame and another for the endgame.
 *     tapered lead = network_lead(&pos, stirs_by_colour, &cache); */
#ifndef BOT_ENGINE_NETWORK_H
#define BOT_ENGINE_NETWORK_H

#include "bot/engine/weights.h"
#include "rules/position.h"

enum {
    THEMES = 128,
    STIRRED_THEMES = 16, /* one AVX2 register */
    FULL_THEME = 1024,   /* a theme counts from 0 to this */
    MAN_ROWS = 2 * PIECE_KINDS * 64,
};

typedef int16_t stirs __attribute__((vector_size(STIRRED_THEMES * sizeof(int16_t)), aligned(2)));

/* The layout of network.bin, which is little-endian. tests/bench/tune_network.c writes it, and must
 * run again whenever enum weight changes. */
extern const struct network {
    int16_t by_man[MAN_ROWS][THEMES]; /* by row_of_man */
    int16_t at_start[THEMES];
    /* Of a full theme, in hundredths of a pawn: the side to move's, then the other's. */
    int16_t middle_worths[2 * THEMES], end_worths[2 * THEMES];
    stirs by_term[WEIGHT_COUNT][2]; /* for the side that uses it, then for the other */
} network;
extern const char network_end[]; /* of the file, so that a test can tell whether it still fits */

/* The last position seen for each pair of wings that the kings can be on, so that the next costs
 * only the men that differ. It starts zeroed. */
struct network_cache {
    struct themed_position {
        _Alignas(64) int16_t themes[2][THEMES]; /* by colour; the men's share alone */
        struct position pos;
    } by_wings[2][2];
};

/* For the side to move. `stirred` is by colour. The cache only makes it faster. */
tapered network_lead(const struct position *pos, const stirs stirred[2],
                     struct network_cache *cache);

enum { MIRROR_FILES = 7, MIRROR_RANKS = 56 };

/* Turns a square, by exclusive or, into the one that `viewer` sees. */
static inline int view_of(const struct position *pos, enum colour viewer)
{
    return (viewer == WHITE ? 0 : MIRROR_RANKS) |
           (file_of(king_square(pos, viewer)) < 4 ? MIRROR_FILES : 0);
}

static inline int row_of_man(const struct position *pos, int square, enum colour viewer, int view)
{
    int kind = (int)piece_on(pos, square) + (colour_on(pos, square) == viewer ? 0 : PIECE_KINDS);
    return 64 * kind + (square ^ view);
}

#endif
