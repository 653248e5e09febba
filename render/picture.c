#include "render/picture.h"

#include <stdlib.h>

#include "render/bar.h"
#include "render/board.h"
#include "render/png.h"

struct painter {
    FT_Library library;
    struct kit kit;
    struct canvas canvas;
    struct png_encoder encoder;
};

static bool prepare_kit(struct kit *kit, FT_Library library, const struct theme *theme)
{
    palette_build(&kit->palette, theme);
    return tiles_build(&kit->tiles, library, &kit->palette) &&
           lettering_start(&kit->large_text, library, LARGE_TEXT) &&
           lettering_start(&kit->small_text, library, SMALL_TEXT);
}

struct painter *painter_open(void)
{
    struct painter *painter = calloc(1, sizeof *painter);
    if (painter && FT_Init_FreeType(&painter->library) == FT_Err_Ok &&
        prepare_kit(&painter->kit, painter->library, &theme_wood))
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

struct picture picture_draw(struct painter *painter, const struct scene *scene)
{
    board_draw(&painter->kit, &painter->canvas, scene);
    bar_draw(&painter->kit, &painter->canvas, scene, WHITE);
    bar_draw(&painter->kit, &painter->canvas, scene, BLACK);
    size_t size = png_encode(&painter->encoder, &painter->canvas, &painter->kit.palette);
    return (struct picture){painter->encoder.file, size, PICTURE_WIDTH, PICTURE_HEIGHT};
}
