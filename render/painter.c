#include "render/painter.h"

#include <stdlib.h>

#include "render/arrows.h"
#include "render/bar.h"
#include "render/board.h"
#include "render/painter_state.h"

/* All that can fail is done here, for every theme at once. */
static bool prepare(struct painter *painter)
{
    marks_draw(&painter->shapes.marks);
    painter->compressor = tile_compressor_open();
    return painter->compressor &&
           sprites_draw(&painter->shapes.pieces, painter->library, SQUARE_SIZE) &&
           sprites_draw(&painter->shapes.captives, painter->library, CAPTIVE_SIZE) &&
           lettering_start(&painter->assets.large_text, painter->library, LARGE_TEXT) &&
           lettering_start(&painter->assets.small_text, painter->library, SMALL_TEXT) &&
           lettering_start(&painter->assets.tiny_text, painter->library, TINY_TEXT);
}

void painter_use_theme(struct painter *painter, enum board_theme theme)
{
    if ((unsigned)theme >= THEME_COUNT)
        theme = THEME_WOOD;
    struct look *look = &painter->looks[theme];
    if (!look->built) {
        palette_build(&look->palette, &themes[theme]);
        tiles_build(&look->tiles, &painter->shapes, &look->palette);
        look->built = true;
    }
    painter->assets.palette = &look->palette;
    painter->assets.tiles = &look->tiles;
    painter->stock = &look->stock;
}

struct painter *painter_open(void)
{
    struct painter *painter = calloc(1, sizeof *painter);
    if (painter && FT_Init_FreeType(&painter->library) == FT_Err_Ok && prepare(painter))
        return painter;
    painter_close(painter);
    return NULL;
}

void painter_close(struct painter *painter)
{
    if (!painter)
        return;
    lettering_stop(&painter->assets.large_text);
    lettering_stop(&painter->assets.small_text);
    lettering_stop(&painter->assets.tiny_text);
    if (painter->library)
        FT_Done_FreeType(painter->library);
    tile_compressor_close(painter->compressor);
    free(painter);
}

void painter_draw_bars(struct painter *painter, const struct scene *scene)
{
    bar_draw(&painter->assets, &painter->canvas, scene, opposite(scene->bottom), 0);
    bar_draw(&painter->assets, &painter->canvas, scene, scene->bottom, BOTTOM_BAR_TOP);
}

void painter_paint(struct painter *painter, const struct scene *scene)
{
    painter_use_theme(painter, scene->theme);
    board_draw(&painter->assets, &painter->canvas, scene);
    arrows_draw(&painter->assets, &painter->canvas, scene);
    painter_draw_bars(painter, scene);
}

struct picture painter_encode(struct painter *painter, int height)
{
    size_t size =
        png_encode(&painter->encoder, &painter->canvas, height, painter->assets.palette, NULL);
    if (size > LARGEST_PICTURE_BYTES) {
        canvas_coarsen_edges(&painter->canvas);
        size =
            png_encode(&painter->encoder, &painter->canvas, height, painter->assets.palette, NULL);
    }
    if (size > LARGEST_PICTURE_BYTES) {
        canvas_coarsen_rows(&painter->canvas);
        size =
            png_encode(&painter->encoder, &painter->canvas, height, painter->assets.palette, NULL);
    }
    return (struct picture){painter->encoder.file, size, PICTURE_WIDTH, height};
}
