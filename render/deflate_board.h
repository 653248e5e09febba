/* render/deflate_board.h - a board's squares and coordinates, each compressed when first needed.
 * Most pictures show only pieces and the marks of moves and check. Their boards need no painting.
 *     struct deflate_board board;
 *     if (deflate_board_arrange(&board, stock, compressor, assets, canvas, scene))
 *         size = png_encode(encoder, canvas, PICTURE_HEIGHT, assets->palette, &board); */
#ifndef RENDER_DEFLATE_BOARD_H
#define RENDER_DEFLATE_BOARD_H

#include "render/assets.h"
#include "render/deflate_tile.h"

enum {
    /* A row of tiles starts with the end of the scanline above, which joins the two margins. */
    MARGIN_TILE_WIDTH = BARE_MARGIN + 1 + RANK_MARGIN,
    TILES_ACROSS = 1 + 8,
    TILES_DOWN = 8 + 1,

    /* The bytes of a canvas that the tiles stand for. */
    DEFLATE_BOARD_START = BOARD_TOP * sizeof(struct scanline) - BARE_MARGIN,
    DEFLATE_BOARD_END = DEFLATE_BOARD_START + (BOARD_SIZE + FILE_MARGIN) * sizeof(struct scanline),
};

/* Those of one theme. Start it zeroed. */
struct deflate_stock {
    struct deflate_tile squares[MARK_KINDS][2][2][PIECE_KINDS + 1]; /* ordered as in tiles.h */
    struct deflate_tile ranks[8], files[8], corner;
};

/* It points into the stock. */
struct deflate_board {
    const struct deflate_tile *rows[TILES_DOWN][TILES_ACROSS];
};

/* False if the board has to be painted: it has arrows, dots or rings, or deflate_tile_compress
 * refused a part. Else the canvas lacks only its bars. */
bool deflate_board_arrange(struct deflate_board *out, struct deflate_stock *stock,
                           struct tile_compressor *compressor, struct assets *assets,
                           struct canvas *canvas, const struct scene *scene);

#endif
