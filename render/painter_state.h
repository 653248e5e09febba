/* render/painter_state.h - what a painter holds; for the files of render/ alone. */
#ifndef RENDER_PAINTER_STATE_H
#define RENDER_PAINTER_STATE_H

#include "render/assets.h"
#include "render/png.h"

struct painter {
    FT_Library library;
    struct shapes shapes;
    struct look {
        bool built; /* until then its pages are untouched, and take no memory */
        struct palette palette;
        struct tiles tiles;
        struct deflate_stock stock;
    } looks[THEME_COUNT];
    struct assets assets;
    struct deflate_stock *stock; /* of the assets' theme */
    struct tile_compressor *compressor;
    struct canvas canvas;
    struct png_encoder encoder;
};

#endif
