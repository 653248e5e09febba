#include "render/marks.h"

#include <math.h>

/* In pixels. */
enum {
    HALF = SQUARE_SIZE / 2,
    FRAME_WIDTH = 8,
    DOT_RADIUS = 14,
    CORNER_LEG = 25,
    RING_WIDTH = 9,
    CROSS_REACH = 27,
    CROSS_WIDTH = 11,
    TOOTH_WIDTH = 14,
};

/* How far a point lies inside a shape, negative outside. Every shape is the same in all four
 * quarters, so x and y are distances from the middle of the square. */
typedef double shape(double x, double y);

static double teeth(double x, double y)
{
    double from_edge = HALF - fmax(x, y), from_gap = fabs(remainder(fmin(x, y), TOOTH_WIDTH));
    bool in_corner = fmin(x, y) > HALF - TOOTH_WIDTH; /* which a ring leaves in sight */
    return in_corner ? -1 : (from_gap - from_edge) * M_SQRT1_2;
}

static double frame(double x, double y)
{
    return fmax(x, y) - (HALF - FRAME_WIDTH);
}

static double dot(double x, double y)
{
    return DOT_RADIUS - hypot(x, y);
}

static double corners(double x, double y)
{
    return (x + y - (SQUARE_SIZE - CORNER_LEG)) * M_SQRT1_2;
}

static double ring(double x, double y)
{
    double depth = HALF - hypot(x, y);
    return fmin(depth, RING_WIDTH - depth);
}

static double cross(double x, double y)
{
    return fmin(CROSS_WIDTH / 2.0 - fabs(x - y) * M_SQRT1_2, CROSS_REACH - (x + y) * M_SQRT1_2);
}

static void draw_mark(struct sprite *sprite, shape *depth_at, double edge)
{
    int reach = 0;
    for (int y = 0; y < SQUARE_SIZE; y++)
        for (int x = 0; x < SQUARE_SIZE; x++) {
            double depth = depth_at(fabs(x + 0.5 - HALF), fabs(y + 0.5 - HALF));
            sprite->silhouette[y][x] = coverage_at(depth);
            sprite->lines[y][x] = coverage_at(edge - depth);
            if (sprite->silhouette[y][x] > 0 && HALF - x > reach)
                reach = HALF - x;
        }
    sprite->left = HALF - reach;
    sprite->width = 2 * reach;
}

void marks_draw(struct marks *marks)
{
    draw_mark(&marks->teeth, teeth, 0);
    draw_mark(&marks->frame, frame, 1);
    draw_mark(&marks->dot, dot, 1);
    draw_mark(&marks->corners, corners, 1);
    draw_mark(&marks->ring, ring, 1.5);
    draw_mark(&marks->cross, cross, 1.5);
    sprite_add_halo(&marks->frame);
    sprite_add_halo(&marks->ring);
}
