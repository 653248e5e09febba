#include "render/deflate_board.h"

#include "render/board.h"

#include <string.h>

/* What cutting a tile takes. */
struct cutter {
    struct tile_compressor *compressor;
    struct assets *assets;
    struct canvas *canvas;
    const struct scene *scene;
    bool has_painted;
};

/* Cuts the tile from the painted board, unless it is in stock. */
static bool provide(struct cutter *cutter, struct deflate_tile *tile, int row, int column)
{
    if (tile->width)
        return true;
    if (!cutter->has_painted)
        board_draw(cutter->assets, cutter->canvas, cutter->scene);
    cutter->has_painted = true;

    int width = column == 0 ? MARGIN_TILE_WIDTH : SQUARE_SIZE;
    int height = row < 8 ? SQUARE_SIZE : FILE_MARGIN;
    const uint8_t *from = (const uint8_t *)cutter->canvas + DEFLATE_BOARD_START +
                          (size_t)row * SQUARE_SIZE * sizeof(struct scanline);
    if (column > 0)
        from += MARGIN_TILE_WIDTH + (column - 1) * SQUARE_SIZE;
    uint8_t pixels[SQUARE_SIZE * SQUARE_SIZE];
    for (int y = 0; y < height; y++, from += sizeof(struct scanline))
        memcpy(pixels + y * width, from, (size_t)width);
    return deflate_tile_compress(cutter->compressor, tile, pixels, width, height);
}

static struct deflate_tile *tile_at(struct deflate_stock *stock, const struct scene *scene, int row,
                                    int column)
{
    if (row == 8)
        return column == 0 ? &stock->corner
                           : &stock->files[file_of(view_square(scene, 0, column - 1))];
    if (column == 0)
        return &stock->ranks[rank_of(view_square(scene, row, 0))];
    struct cell cell = view_cell(scene, row, column - 1);
    return &stock->squares[cell.mark][cell.shade][cell.colour][cell.piece];
}

bool deflate_board_arrange(struct deflate_board *out, struct deflate_stock *stock,
                           struct tile_compressor *compressor, struct assets *assets,
                           struct canvas *canvas, const struct scene *scene)
{
    if (scene->selected || scene->dots || scene->culprits || !move_is_none(scene->good_arrow) ||
        !move_is_none(scene->bad_arrow))
        return false;
    struct cutter cutter = {compressor, assets, canvas, scene, false};
    for (int row = 0; row < TILES_DOWN; row++)
        for (int column = 0; column < TILES_ACROSS; column++) {
            struct deflate_tile *tile = tile_at(stock, scene, row, column);
            if (!provide(&cutter, tile, row, column))
                return false;
            out->rows[row][column] = tile;
        }
    /* The slivers of margin between the tiles and the bars. */
    uint8_t ground = assets->palette->coordinates.ground;
    canvas_fill(canvas, (struct box){0, BAR_HEIGHT, PICTURE_WIDTH, BARE_MARGIN}, ground);
    canvas_fill(canvas, (struct box){0, BOTTOM_BAR_TOP - 1, PICTURE_WIDTH, 1}, ground);
    return true;
}
