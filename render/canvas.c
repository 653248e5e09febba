#include "render/canvas.h"

#include <assert.h>
#include <math.h>
#include <string.h>

void canvas_fill(struct canvas *canvas, struct box box, uint8_t index)
{
    assert(box.x >= 0 && box.width >= 0 && box.x + box.width <= PICTURE_WIDTH);
    assert(box.y >= 0 && box.y + box.height <= PICTURE_HEIGHT);
    for (int y = box.y; y < box.y + box.height; y++)
        memset(canvas->rows[y].pixels + box.x, index, (size_t)box.width);
}

/* For the pixel that lies `x` and `y` in from a corner. */
static int corner_coverage(int radius, int x, int y)
{
    double across = radius - x - 0.5, down = radius - y - 0.5;
    double depth = radius + 0.5 - sqrt(across * across + down * down);
    return depth >= 1 ? FULL_COVERAGE : (int)(depth * FULL_COVERAGE);
}

void canvas_fill_rounded(struct canvas *canvas, struct box box, int radius, struct ramp ramp)
{
    uint8_t ink = ramp_step(ramp, FULL_COVERAGE);
    canvas_fill(canvas, (struct box){box.x, box.y + radius, box.width, box.height - 2 * radius},
                ink);
    for (int y = 0, solid = radius; y < radius; y++) {
        uint8_t *upper = canvas->rows[box.y + y].pixels + box.x;
        uint8_t *lower = canvas->rows[box.y + box.height - 1 - y].pixels + box.x;
        /* The solid middle only widens from row to row, so the edge is sought from there. */
        for (int left = solid - 1, coverage;
             left >= 0 && (coverage = corner_coverage(radius, left, y)) > 0; left--) {
            int right = box.width - 1 - left;
            upper[left] = upper[right] = lower[left] = lower[right] = ramp_step(ramp, coverage);
            if (coverage == FULL_COVERAGE)
                solid = left;
        }
        memset(upper + solid, ink, (size_t)(box.width - 2 * solid));
        memset(lower + solid, ink, (size_t)(box.width - 2 * solid));
    }
}

void canvas_coarsen_edges(struct canvas *canvas)
{
    static const uint8_t kept[RAMP_STEPS] = {0, 0, 2, 2, 5, 5};
    for (int y = 0; y < PICTURE_HEIGHT; y++)
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            uint8_t *pixel = &canvas->rows[y].pixels[x];
            int step = *pixel % RAMP_STEPS;
            *pixel = (uint8_t)(*pixel - step + kept[step]);
        }
}

void canvas_coarsen_rows(struct canvas *canvas)
{
    for (int y = 1; y < PICTURE_HEIGHT; y += 2)
        canvas->rows[y] = canvas->rows[y - 1];
}
