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
    palette->patterned = theme->patterned;
    for (int mark = MARK_NONE + 1; theme->patterned && mark < MARK_KINDS; mark++)
        palette->patterns[mark] = add_ramp(palette, theme->patterns[mark], theme->piece_dark);
    palette->selection = add_ramp(palette, theme->selection, theme->piece_dark);
    palette->culprit = add_ramp(palette, theme->culprit, theme->piece_dark);
    palette->good = add_ramp(palette, theme->good, theme->piece_dark);
    palette->bad = add_ramp(palette, theme->bad, theme->piece_dark);
    palette->tray = add_ramp(palette, theme->tray, theme->piece_dark);
    palette->piece = add_ramp(palette, theme->piece_light, theme->piece_dark);
    palette->coordinates = add_ramp(palette, theme->frame, theme->coordinates);
    palette->badge = add_ramp(palette, theme->frame, theme->bad);
    palette->badge_number = add_ramp(palette, theme->bad, theme->piece_light);
    for (int i = 0; i < 2; i++) {
        const struct bar_colours *bar = &theme->bars[i];
        palette->bars[i].name = add_ramp(palette, bar->ground, bar->name);
        palette->bars[i].note = add_ramp(palette, bar->ground, bar->note);
        palette->bars[i].rim = add_ramp(palette, bar->ground, bar->rim);
        palette->bars[i].discs[WHITE] = add_ramp(palette, bar->rim, theme->piece_light);
        palette->bars[i].discs[BLACK] = add_ramp(palette, bar->rim, theme->piece_dark);
        palette->bars[i].tray = add_ramp(palette, bar->ground, theme->tray);
    }
}

uint8_t palette_lighten(const struct palette *palette, uint8_t under, int coverage)
{
    rgb colour = palette->colours[under];
    int grey = (int)(2 * (colour >> 16) + 5 * (colour >> 8 & 0xff) + (colour & 0xff)) / 8;
    return ramp_step(palette->piece, (0xff - grey) * (FULL_COVERAGE - coverage) / 0xff);
}
