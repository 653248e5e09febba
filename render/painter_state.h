/* render/painter_state.h - the inside of a painter, for the files that make pictures with one.
 *     painter_paint(painter, &scene);
 *     struct picture picture = painter_encode(painter, PICTURE_HEIGHT); */
#ifndef RENDER_PAINTER_STATE_H
#define RENDER_PAINTER_STATE_H

#include "render/assets.h"
#include "render/picture.h"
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

/* Points the assets at the theme's palette and tiles. */
void painter_use_theme(struct painter *painter, enum board_theme theme);

/* Covers the whole canvas with the scene, and leaves the assets in its theme. */
void painter_paint(struct painter *painter, const struct scene *scene);

/* The canvas's first `height` rows as a PNG. Coarsens the canvas if the file would be too large. */
struct picture painter_encode(struct painter *painter, int height);

#endif
