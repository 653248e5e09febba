#include "render/patchwork.h"

#include "render/board.h"

#include <string.h>

static bool compress_margin(struct patch *patch, struct patch_compressor *compressor,
                            struct kit *kit, struct canvas *canvas, const struct scene *scene,
                            int row)
{
    uint8_t pixels[SQUARE_SIZE][MARGIN_PATCH_WIDTH];
    board_draw_rank(kit, canvas, scene, row);
    for (int y = 0; y < SQUARE_SIZE; y++) {
        memset(pixels[y], kit->palette->coordinates.ground, BARE_MARGIN);
        memcpy(pixels[y] + BARE_MARGIN, &canvas->rows[BOARD_TOP + row * SQUARE_SIZE + y],
               1 + RANK_MARGIN);
    }
    return patch_compress(compressor, patch, (const uint8_t *)pixels, MARGIN_PATCH_WIDTH);
}

bool patchwork_arrange(struct patchwork *out, struct patch_stock *stock,
                       struct patch_compressor *compressor, struct kit *kit, struct canvas *canvas,
                       const struct scene *scene)
{
    if (scene->selected || scene->dots || scene->culprits || !move_is_none(scene->good_arrow) ||
        !move_is_none(scene->bad_arrow))
        return false;
    for (int row = 0; row < 8; row++) {
        struct patch *margin = &stock->margins[rank_of(view_square(scene, row, 0))];
        if (!margin->width && !compress_margin(margin, compressor, kit, canvas, scene, row))
            return false;
        out->rows[row][0] = margin;
        for (int column = 0; column < 8; column++) {
            struct cell cell = view_cell(scene, row, column);
            const struct tile *tile =
                &kit->tiles->squares[cell.mark][cell.shade][cell.colour][cell.piece];
            struct patch *square = &stock->squares[cell.mark][cell.shade][cell.colour][cell.piece];
            if (!square->width &&
                !patch_compress(compressor, square, (const uint8_t *)tile, SQUARE_SIZE))
                return false;
            out->rows[row][1 + column] = square;
        }
    }
    return true;
}
