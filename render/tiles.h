/* render/tiles.h - every square that a board can show and every captured piece, ready to copy.
 * Tiles are palette indices, so they belong with the palette that they were built for. */
#ifndef RENDER_TILES_H
#define RENDER_TILES_H

#include "render/canvas.h"
#include "render/fonts.h"

struct tiles {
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

/* False if FreeType fails or memory is short. */
bool tiles_build(struct tiles *tiles, FT_Library library, const struct palette *palette);

/* Both take the top left corner. */
void tiles_put_square(const struct tiles *tiles, struct canvas *canvas, int x, int y,
                      struct cell cell);
void tiles_put_captive(const struct captive *captive, struct canvas *canvas, int x, int y);

#endif
