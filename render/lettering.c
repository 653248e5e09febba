#include "render/lettering.h"

#include <string.h>
#include <sys/param.h>

enum { ELLIPSIS = 0x2026, RUN = 8 };

static bool load_glyph(struct glyph *glyph, FT_Face face, int32_t character)
{
    if (FT_Load_Char(face, (FT_ULong)character, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != FT_Err_Ok)
        return false;
    const FT_GlyphSlotRec *slot = face->glyph;
    glyph->character = character;
    glyph->advance = (int)((slot->advance.x + SUBPIXELS / 2) / SUBPIXELS);
    glyph->ink = (struct box){slot->bitmap_left, -slot->bitmap_top,
                              MIN((int)slot->bitmap.width, GLYPH_MAX_WIDTH),
                              MIN((int)slot->bitmap.rows, GLYPH_MAX_HEIGHT)};
    memset(glyph->steps, 0, sizeof glyph->steps);
    for (int y = 0; y < glyph->ink.height; y++)
        for (int x = 0; x < glyph->ink.width; x++)
            glyph->steps[y][x] =
                ramp_step((struct ramp){0}, slot->bitmap.buffer[y * slot->bitmap.pitch + x]);
    return true;
}

/* Valid until the next call. Blank if FreeType runs out of memory. */
static const struct glyph *glyph_for(struct lettering *lettering, int32_t character)
{
    static const struct glyph blank;
    /* Other alphabets share the upper half, so that they never push ASCII out. */
    const int half = GLYPH_SLOTS / 2;
    struct glyph *glyph = &lettering->cache[character < half ? character : half + character % half];
    bool ready = glyph->character == character || load_glyph(glyph, lettering->face, character);
    return ready ? glyph : &blank;
}

bool lettering_start(struct lettering *lettering, FT_Library library, int size)
{
    lettering->face = font_open(library, FONT_TEXT, size);
    if (!lettering->face)
        return false;
    lettering->capital_height = -glyph_for(lettering, 'H')->ink.y;
    return lettering->capital_height > 0;
}

int lettering_width(struct lettering *lettering, const struct label *label)
{
    int width = 0;
    for (int i = 0; i < label->length; i++)
        width += glyph_for(lettering, label->characters[i])->advance;
    return width;
}

int lettering_shorten(struct lettering *lettering, struct label *label, int room)
{
    int width = lettering_width(lettering, label);
    if (width <= room || label->length == 0)
        return width;
    width += glyph_for(lettering, ELLIPSIS)->advance;
    do
        width -= glyph_for(lettering, label->characters[--label->length])->advance;
    while (label->length > 0 && (width > room || label->characters[label->length - 1] == ' '));
    label->characters[label->length++] = ELLIPSIS;
    return width;
}

/* Neighbours can share a pixel, and the one with more ink keeps it. The fixed runs become vector
 * instructions. */
static void lay_ink(uint8_t *restrict pixels, const uint8_t *restrict steps, int count,
                    uint8_t ground)
{
    int x = 0;
    for (; x + RUN <= count; x += RUN)
        for (int i = 0; i < RUN; i++)
            pixels[x + i] = MAX(pixels[x + i], (uint8_t)(ground + steps[x + i]));
    for (; x < count; x++)
        pixels[x] = MAX(pixels[x], (uint8_t)(ground + steps[x]));
}

static void draw_glyph(struct canvas *canvas, const struct glyph *glyph, int pen, int baseline,
                       struct box clip, struct ramp ramp)
{
    int left = pen + glyph->ink.x, top = baseline + glyph->ink.y;
    int first = MAX(left, clip.x), runs = (glyph->ink.width + RUN - 1) / RUN;
    int right = MIN(left + runs * RUN, clip.x + clip.width);
    int bottom = MIN(top + glyph->ink.height, clip.y + clip.height);
    for (int y = MAX(top, clip.y); y < bottom && first < right; y++)
        lay_ink(&canvas->rows[y].pixels[first], &glyph->steps[y - top][first - left], right - first,
                ramp.ground);
}

void lettering_draw(struct lettering *lettering, struct canvas *canvas, const struct label *label,
                    struct box box, struct ramp ramp)
{
    int pen = box.x + (box.width - lettering_width(lettering, label)) / 2;
    int baseline = box.y + (box.height + lettering->capital_height) / 2;
    canvas_fill(canvas, box, ramp.ground);
    for (int i = 0; i < label->length; i++) {
        const struct glyph *glyph = glyph_for(lettering, label->characters[i]);
        draw_glyph(canvas, glyph, pen, baseline, box, ramp);
        pen += glyph->advance;
    }
}
