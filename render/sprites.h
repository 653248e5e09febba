/* render/sprites.h - the twelve pieces at one size, as shapes that have no colours yet.
 * The font's glyphs are line art that the square would show through, so each comes with its
 * silhouette. Tiles and captured pieces are both coloured from these. */
#ifndef RENDER_SPRITES_H
#define RENDER_SPRITES_H

#include "render/fonts.h"
#include "render/layout.h"
#include "render/palette.h"

enum { HALO_WIDTH = 2 };

struct sprite {
    uint8_t silhouette[SQUARE_SIZE][SQUARE_SIZE], lines[SQUARE_SIZE][SQUARE_SIZE]; /* coverage */
    uint8_t halo[SQUARE_SIZE][SQUARE_SIZE]; /* the silhouette grown by HALO_WIDTH, or blank */
    int left, width;                        /* the columns that the shape reaches */
};

struct sprites {
    struct sprite of[2][PIECE_KINDS];
};

/* Stands each piece on a square of `size`, at most SQUARE_SIZE, clear of its edges.
 * The black ones have halos. False if FreeType fails. */
bool sprites_draw(struct sprites *sprites, FT_Library library, int size);

/* Fills `halo` from `silhouette`. */
void sprite_add_halo(struct sprite *sprite);

/* The palette index of one pixel, laid over the index `under`. That and `ink`, the colour between
 * the lines, must both be of ramps that end in the dark of the pieces. */
static inline uint8_t sprite_pixel(const struct sprite *sprite, int x, int y, struct ramp ink,
                                   uint8_t under)
{
    int covered = sprite->silhouette[y][x];
    return covered < FULL_COVERAGE ? ramp_advance(under, covered)
                                   : ramp_step(ink, sprite->lines[y][x]);
}

#endif
