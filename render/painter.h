/* render/painter.h - the pieces and letters ready drawn, and a canvas to put them on.
 * Keep one for all pictures. It reads no file and serves one thread at a time.
 *     struct painter *painter = painter_open();
 *     painter_paint(painter, &scene);
 *     struct picture picture = painter_encode(painter, PICTURE_HEIGHT);
 *     painter_close(painter); */
#ifndef RENDER_PAINTER_H
#define RENDER_PAINTER_H

#include <stddef.h>

#include "render/scene.h"

enum { LARGEST_PICTURE_BYTES = 60000 };

struct painter;

/* NULL if FreeType or zlib cannot start or memory is short. */
struct painter *painter_open(void);

/* Takes NULL too. */
void painter_close(struct painter *painter);

struct picture {
    const uint8_t *png; /* the painter's, valid until its next use */
    size_t size;
    int width, height;
};

/* The rest are the steps from which render/ makes its pictures. */

/* Points the assets at the theme's palette and tiles. */
void painter_use_theme(struct painter *painter, enum board_theme theme);

/* Draws both players' bars in the theme in use. */
void painter_draw_bars(struct painter *painter, const struct scene *scene);

/* Covers the whole canvas with the scene, and leaves the assets in its theme. */
void painter_paint(struct painter *painter, const struct scene *scene);

/* The canvas's first `height` rows as a PNG. Coarsens the canvas if the file would be too large. */
struct picture painter_encode(struct painter *painter, int height);

#endif
