/* render/deflate_board.h - a board's squares and coordinates as patches, compressed as they are
 * needed. Most pictures show only pieces and the marks of moves and check. Their boards need no
 * painting. struct patchwork board; if (patchwork_arrange(&board, stock, compressor, kit, canvas,
 * scene)) size = png_encode(encoder, canvas, PICTURE_HEIGHT, kit->palette, &board); */
#ifndef RENDER_DEFLATE_BOARD_H
#define RENDER_DEFLATE_BOARD_H

#include "render/assets.h"
#include "render/deflate_tile.h"

enum {
    /* A row of patches starts with the end of the scanline above, which joins the two margins. */
    MARGIN_PATCH_WIDTH = BARE_MARGIN + 1 + RANK_MARGIN,
    PATCHES_ACROSS = 1 + 8,
    PATCHES_DOWN = 8 + 1,

    /* The bytes of a canvas that the patches stand for. */
    PATCHWORK_START = BOARD_TOP * sizeof(struct scanline) - BARE_MARGIN,
    PATCHWORK_END = PATCHWORK_START + (BOARD_SIZE + FILE_MARGIN) * sizeof(struct scanline),
};

/* Those of one theme. Start it zeroed. */
struct patch_stock {
    struct patch squares[MARK_KINDS][2][2][PIECE_KINDS + 1]; /* in the order of the tiles */
    struct patch ranks[8], files[8], corner;
};

/* It points into the stock. */
struct patchwork {
    const struct patch *rows[PATCHES_DOWN][PATCHES_ACROSS];
};

/* False if the board has to be painted: it has arrows, dots or rings, or patch_compress refused a
 * part. Else the canvas lacks only its bars. */
bool patchwork_arrange(struct patchwork *out, struct patch_stock *stock,
                       struct patch_compressor *compressor, struct kit *kit, struct canvas *canvas,
                       const struct scene *scene);

#endif
