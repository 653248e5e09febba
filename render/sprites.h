/* render/sprites.h - the twelve pieces at one size, as shapes that have no colours yet.
 * The font's glyphs are line art that the square would show through, so each comes with its
 * silhouette. Tiles and captured pieces are both coloured from these. */
#ifndef RENDER_SPRITES_H
#define RENDER_SPRITES_H

#include "render/fonts.h"
#include "render/layout.h"
#include "render/palette.h"

struct sprite {
    uint8_t silhouette[SQUARE_SIZE][SQUARE_SIZE], lines[SQUARE_SIZE][SQUARE_SIZE]; /* coverage */
    int left, width; /* the columns that the piece reaches */
};

struct sprites {
    struct sprite of[2][PIECE_KINDS];
};

/* Stands each piece on a square of `size`, at most SQUARE_SIZE, clear of its edges.
 * False if FreeType fails. */
bool sprites_draw(struct sprites *sprites, FT_Library library, int size);

/* The palette index of one pixel, for a piece that stands on `ground`. */
static inline uint8_t sprite_pixel(const struct sprite *sprite, int x, int y,
                                   const struct palette *palette, struct ramp ground)
{
    int covered = sprite->silhouette[y][x];
    return covered < FULL_COVERAGE ? ramp_step(ground, covered)
                                   : ramp_step(palette->piece, sprite->lines[y][x]);
}

#endif
