#include "render/picture.h"

#include <stdlib.h>

#include "render/arrows.h"
#include "render/bar.h"
#include "render/board.h"
#include "render/painter.h"

enum { LARGEST_FILE = 60000 };

/* All that can fail is done here, for every theme at once. */
static bool prepare(struct painter *painter)
{
    marks_draw(&painter->shapes.marks);
    return sprites_draw(&painter->shapes.pieces, painter->library, SQUARE_SIZE) &&
           sprites_draw(&painter->shapes.captives, painter->library, CAPTIVE_SIZE) &&
           lettering_start(&painter->kit.large_text, painter->library, LARGE_TEXT) &&
           lettering_start(&painter->kit.small_text, painter->library, SMALL_TEXT);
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
    painter->kit.palette = &look->palette;
    painter->kit.tiles = &look->tiles;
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
    if (painter && painter->library)
        FT_Done_FreeType(painter->library);
    free(painter);
}

void painter_paint(struct painter *painter, const struct scene *scene)
{
    painter_use_theme(painter, scene->theme);
    board_draw(&painter->kit, &painter->canvas, scene);
    arrows_draw(&painter->kit, &painter->canvas, scene);
    bar_draw(&painter->kit, &painter->canvas, scene, opposite(scene->bottom), 0);
    bar_draw(&painter->kit, &painter->canvas, scene, scene->bottom, BOTTOM_BAR_TOP);
}

struct picture painter_encode(struct painter *painter, int height)
{
    size_t size = png_encode(&painter->encoder, &painter->canvas, height, painter->kit.palette);
    if (size > LARGEST_FILE) {
        canvas_coarsen_edges(&painter->canvas);
        size = png_encode(&painter->encoder, &painter->canvas, height, painter->kit.palette);
    }
    if (size > LARGEST_FILE) {
        canvas_coarsen_rows(&painter->canvas);
        size = png_encode(&painter->encoder, &painter->canvas, height, painter->kit.palette);
    }
    return (struct picture){painter->encoder.file, size, PICTURE_WIDTH, height};
}

struct picture picture_draw(struct painter *painter, const struct scene *scene)
{
    painter_paint(painter, scene);
    return painter_encode(painter, PICTURE_HEIGHT);
}
