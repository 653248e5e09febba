/* tests/unit/render/vision.h - how light a colour looks, with and without colour blindness. */
#ifndef TESTS_UNIT_RENDER_VISION_H
#define TESTS_UNIT_RENDER_VISION_H

#include <math.h>

#include "render/theme.h"

/* Greyscale keeps the luminance of typical vision, so that stands for both. */
enum vision { TYPICAL, PROTANOPIA, DEUTERANOPIA, TRITANOPIA, VISIONS };

static inline double linear_light(rgb channel)
{
    double value = (channel & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static inline double luminance(rgb colour, enum vision vision)
{
    /* Machado, Oliveira and Fernandes (2009), at full severity. */
    static const double seen[VISIONS][3][3] = {
        [TYPICAL] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        [PROTANOPIA] = {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
        [DEUTERANOPIA] = {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
        [TRITANOPIA] = {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
    };
    static const double weights[3] = {0.2126, 0.7152, 0.0722};
    double red = linear_light(colour >> 16), green = linear_light(colour >> 8);
    double blue = linear_light(colour), sum = 0;
    for (int i = 0; i < 3; i++) {
        const double *row = seen[vision][i];
        sum += weights[i] * fmin(fmax(row[0] * red + row[1] * green + row[2] * blue, 0), 1);
    }
    return sum;
}

/* WCAG's contrast ratio, from 1 to 21, for whichever vision sees the least of it. */
static inline double least_contrast(rgb one, rgb another)
{
    double least = one == another ? 1 : 21;
    for (enum vision vision = TYPICAL; vision < VISIONS && least > 1; vision++) {
        double ratio = (luminance(one, vision) + 0.05) / (luminance(another, vision) + 0.05);
        least = fmin(least, fmax(ratio, 1 / ratio));
    }
    return least;
}

#endif
