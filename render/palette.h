/* render/palette.h - a theme as the at most 256 colours of an indexed picture.
 * Every smooth edge lies between just two colours, so the palette is a set of ramps, each a few
 * even steps from a ground to an ink. Drawing picks a step and never blends or searches.
 *     pixel = ramp_step(palette.coordinates, coverage); */
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include "render/theme.h"

/* More steps look hardly smoother, and bring the fullest boards up against 60 KB. */
enum { RAMP_STEPS = 6, PALETTE_CAPACITY = 256, FULL_COVERAGE = 255 };

enum { NO_COLOUR = PALETTE_CAPACITY - 1 };
_Static_assert(PALETTE_CAPACITY % RAMP_STEPS != 0, "no ramp reaches NO_COLOUR");

struct ramp {
    uint8_t ground; /* the index of the first step, a multiple of RAMP_STEPS */
};

struct palette {
    int count;
    rgb colours[PALETTE_CAPACITY];

    /* Towards the dark of the pieces, which is the colour of every piece's edge. */
    struct ramp squares[MARK_KINDS][2], tray, piece, selection, culprit, good, bad;
    struct ramp patterns[MARK_KINDS]; /* only if `patterned` */
    bool patterned;

    struct ramp coordinates, badge, badge_number;
    struct bar_ramps {
        struct ramp name, note, rim, discs[2], tray;
    } bars[2];
};

void palette_build(struct palette *palette, const struct theme *theme);

/* For a pixel whose middle lies `depth` pixels inside a shape, negative outside. */
static inline uint8_t coverage_at(double depth)
{
    return depth <= -0.5  ? 0
           : depth >= 0.5 ? FULL_COVERAGE
                          : (uint8_t)(FULL_COVERAGE * (depth + 0.5));
}

/* The index for a pixel of which the ink covers 0 to FULL_COVERAGE. */
static inline uint8_t ramp_step(struct ramp ramp, int coverage)
{
    return (uint8_t)(ramp.ground + (coverage * (RAMP_STEPS - 1) + 127) / FULL_COVERAGE);
}

/* The index for the light of the pieces over any pixel. Where it covers only a part, the nearest
 * grey stands in for the blend. */
uint8_t palette_lighten(const struct palette *palette, uint8_t under, int coverage);

/* The index for more of the same ink over a pixel that is already some way along its ramp. */
static inline uint8_t ramp_advance(uint8_t index, int coverage)
{
    int steps_left = RAMP_STEPS - 1 - index % RAMP_STEPS;
    return (uint8_t)(index + (coverage * steps_left + 127) / FULL_COVERAGE);
}

#endif
