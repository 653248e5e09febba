/* render/tiles.h - one theme's squares and captured pieces, ready to copy.
 * Tiles are palette indices, so they belong with the palette that they were built for. Squares
 * that are selected, dotted or culprits have too many combinations, and are put together as they
 * are needed. Nothing here allocates. */
#ifndef RENDER_TILES_H
#define RENDER_TILES_H

#include "render/canvas.h"
#include "render/marks.h"

/* What the tiles of every theme are coloured from. */
struct shapes {
    struct sprites pieces, captives; /* of SQUARE_SIZE and of CAPTIVE_SIZE */
    struct marks marks;
};

struct tiles {
    const struct shapes *shapes;
    const struct palette *palette;

    /* By mark, shade, colour and piece, NO_PIECE included. */
    struct tile {
        uint8_t pixels[SQUARE_SIZE][SQUARE_SIZE];
    } squares[MARK_KINDS][2][2][PIECE_KINDS + 1];

    /* On the tray's colour, and cut to the piece's own width. */
    struct captive {
        int width;
        uint8_t pixels[CAPTIVE_SIZE][CAPTIVE_SIZE];
    } captives[2][PIECE_KINDS];
};

/* Borrows `shapes` and `palette` for as long as the tiles are used. */
void tiles_build(struct tiles *tiles, const struct shapes *shapes, const struct palette *palette);

/* Both take the top left corner. */
void tiles_put_square(const struct tiles *tiles, struct canvas *canvas, int x, int y,
                      struct cell cell);
void tiles_put_captive(const struct captive *captive, struct canvas *canvas, int x, int y);

#endif
