#include "render/picture.h"

#include "render/painter_state.h"

/* The quick way. Returns the file's length; 0 if the scene has to be painted. */
static size_t encode_from_tiles(struct painter *painter, const struct scene *scene)
{
    struct deflate_board board;
    painter_use_theme(painter, scene->theme);
    if (!deflate_board_arrange(&board, painter->stock, painter->compressor, &painter->assets,
                               &painter->canvas, scene))
        return 0;

    painter_draw_bars(painter, scene);
    return png_encode(&painter->encoder, &painter->canvas, PICTURE_HEIGHT, painter->assets.palette,
                      &board);
}

struct picture picture_draw(struct painter *painter, const struct scene *scene)
{
    size_t size = encode_from_tiles(painter, scene);
    if (size > 0 && size <= LARGEST_PICTURE_BYTES)
        return (struct picture){painter->encoder.file, size, PICTURE_WIDTH, PICTURE_HEIGHT};
    painter_paint(painter, scene);
    return painter_encode(painter, PICTURE_HEIGHT);
}
