/* render/shaper.h - a label's characters as glyphs in their places, from left to right.
 * FriBidi orders the runs of each direction, and HarfBuzz joins letters and places marks.
 *     struct shaper *shaper = shaper_open(31);
 *     shaper_shape(shaper, &label, &line);
 *     shaper_close(shaper); */
#ifndef RENDER_SHAPER_H
#define RENDER_SHAPER_H

#include "render/label.h"

enum { LINE_CAPACITY = 2 * LABEL_CAPACITY }; /* a letter may become a body and its dots */

struct shaped_line {
    int count, width;
    struct placed_glyph {
        enum font font;
        int index;           /* in that font */
        int x, y;            /* whole pixels right and down from the left end of the baseline */
    } glyphs[LINE_CAPACITY]; /* any more are left out */
};

struct shaper;

/* For an em of `size` pixels. NULL if memory is short. */
struct shaper *shaper_open(int size);

/* Takes NULL too. */
void shaper_close(struct shaper *shaper);

/* Invisible characters get no glyph. If memory is short, others may get none either. */
void shaper_shape(struct shaper *shaper, const struct label *label, struct shaped_line *out);

#endif
