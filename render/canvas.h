/* render/canvas.h - a picture as palette indices, and the plain shapes that go on it.
 * Every box must lie inside the picture. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include "render/layout.h"
#include "render/palette.h"

/* Laid out as PNG's scanlines, so that it is compressed where it lies. Start it zeroed. */
struct canvas {
    struct scanline {
        uint8_t filter; /* always 0, none */
        uint8_t pixels[PICTURE_WIDTH];
    } rows[PICTURE_HEIGHT];
};

struct box {
    int x, y, width, height;
};

void canvas_fill(struct canvas *canvas, struct box box, uint8_t index);

/* Fills the box in the ramp's ink, with rounded corners; a disc if the radius is half its side.
 * What lies outside the corners is left as it is. */
void canvas_fill_rounded(struct canvas *canvas, struct box box, int radius, struct ramp ramp);

/* Two ways to a smaller file. The first leaves each ramp only its ends and its middle. The second
 * saves far more and looks worse: every other row repeats the one above it. */
void canvas_coarsen_edges(struct canvas *canvas);
void canvas_coarsen_rows(struct canvas *canvas);

#endif
