/* render/lettering.h - one line of text at one size, from a bounded cache of drawn glyphs.
 *     lettering_shorten(&lettering, &label, room);
 *     lettering_draw(&lettering, canvas, &label, box, ramp); */
#ifndef RENDER_LETTERING_H
#define RENDER_LETTERING_H

#include "render/canvas.h"
#include "render/label.h"

enum { GLYPH_SLOTS = 256, GLYPH_MAX_WIDTH = 64, GLYPH_MAX_HEIGHT = 48 };

struct lettering {
    FT_Face face;
    int capital_height;
    struct glyph {
        int32_t character; /* 0 in a free slot */
        int advance;
        struct box ink; /* measured from the pen, on the baseline */
        uint8_t steps[GLYPH_MAX_HEIGHT][GLYPH_MAX_WIDTH]; /* along any ramp */
    } cache[GLYPH_SLOTS];
};

/* Takes a zeroed struct, which then lasts as long as `library`. False if FreeType fails. */
bool lettering_start(struct lettering *lettering, FT_Library library, int size);

int lettering_width(struct lettering *lettering, const struct label *label);

/* Ends a label that is wider than `room` with an ellipsis, so that it fits. Returns its width. */
int lettering_shorten(struct lettering *lettering, struct label *label, int room);

/* Fills the box with the ramp's ground and centres the label in it. Nothing spills over. */
void lettering_draw(struct lettering *lettering, struct canvas *canvas, const struct label *label,
                    struct box box, struct ramp ramp);

#endif
