#include "render/palette.h"

#include <assert.h>

static rgb blend(rgb ground, rgb ink, unsigned step)
{
    const unsigned last = RAMP_STEPS - 1;
    rgb mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        unsigned from = ground >> shift & 0xff, to = ink >> shift & 0xff;
        mixed |= (from * (last - step) + to * step + last / 2) / last << shift;
    }
    return mixed;
}

/* Shares a ramp that is there already. */
static struct ramp add_ramp(struct palette *palette, rgb ground, rgb ink)
{
    int first = 0;
    for (; first < palette->count; first += RAMP_STEPS)
        if (palette->colours[first] == ground && palette->colours[first + RAMP_STEPS - 1] == ink)
            return (struct ramp){(uint8_t)first};

    assert(first + RAMP_STEPS <= PALETTE_CAPACITY);
    for (unsigned step = 0; step < RAMP_STEPS; step++)
        palette->colours[palette->count++] = blend(ground, ink, step);
    return (struct ramp){(uint8_t)first};
}

void palette_build(struct palette *palette, const struct theme *theme)
{
    palette->count = 0;
    for (int mark = 0; mark < MARK_KINDS; mark++)
        for (int shade = 0; shade < 2; shade++)
            palette->squares[mark][shade] =
                add_ramp(palette, theme->squares[mark][shade], theme->piece_dark);
    palette->tray = add_ramp(palette, theme->tray, theme->piece_dark);
    palette->piece = add_ramp(palette, theme->piece_light, theme->piece_dark);
    palette->coordinates = add_ramp(palette, theme->frame, theme->coordinates);
    for (int i = 0; i < 2; i++) {
        const struct bar_colours *bar = &theme->bars[i];
        palette->bars[i].name = add_ramp(palette, bar->ground, bar->name);
        palette->bars[i].note = add_ramp(palette, bar->ground, bar->note);
        palette->bars[i].disc = add_ramp(palette, bar->ground, theme->piece_light);
        palette->bars[i].tray = add_ramp(palette, bar->ground, theme->tray);
    }
}
