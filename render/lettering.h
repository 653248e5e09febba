/* render/lettering.h - one line of text at one size, from a bounded cache of drawn glyphs.
 * Latin, Greek and Cyrillic letters are set side by side; only other text pays for shaping.
 *     lettering_draw(&lettering, canvas, &label, box, ramp); */
#ifndef RENDER_LETTERING_H
#define RENDER_LETTERING_H

#include "render/canvas.h"
#include "render/shaper.h"

/* ASCII, other unshaped letters and shaped glyphs each have a shelf, so none evicts another. */
enum { SHELF_SLOTS = 128, GLYPH_SLOTS = 3 * SHELF_SLOTS };
enum { GLYPH_MAX_WIDTH = 64, GLYPH_MAX_HEIGHT = 48 };

struct lettering {
    FT_Face faces[TEXT_FONTS];
    struct shaper *shaper;
    int capital_height;
    struct glyph {
        int32_t key; /* its character, or its font and index if shaped; 0 in a free slot */
        int advance;
        struct box ink; /* measured from the pen, on the baseline */
        uint8_t steps[GLYPH_MAX_HEIGHT][GLYPH_MAX_WIDTH]; /* along any ramp */
    } cache[GLYPH_SLOTS];
};

/* Takes a zeroed struct, which needs `library` from then on. False if FreeType fails or memory is
 * short. Stop it either way; one that is still zeroed may be stopped too. */
bool lettering_start(struct lettering *lettering, FT_Library library, int size);
void lettering_stop(struct lettering *lettering);

int lettering_width(struct lettering *lettering, const struct label *label);

/* Only shaped text, with its marks above and below, can be too high. */
bool lettering_fits(struct lettering *lettering, const struct label *label, int width, int height);

/* Fills the box with the ramp's ground and centres the label in it, or moves it up or down as far
 * as its marks need. Nothing spills over. */
void lettering_draw(struct lettering *lettering, struct canvas *canvas, const struct label *label,
                    struct box box, struct ramp ramp);

#endif
