#include "render/lettering.h"

#include <string.h>
#include <sys/param.h>

enum { ELLIPSIS = 0x2026 };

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
    for (int y = 0; y < glyph->ink.height && glyph->ink.width > 0; y++)
        memcpy(glyph->coverage[y], slot->bitmap.buffer + y * slot->bitmap.pitch,
               (size_t)glyph->ink.width);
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

static void draw_glyph(struct canvas *canvas, const struct glyph *glyph, int pen, int baseline,
                       struct box clip, struct ramp ramp)
{
    int left = pen + glyph->ink.x, top = baseline + glyph->ink.y;
    int right = MIN(left + glyph->ink.width, clip.x + clip.width);
    int bottom = MIN(top + glyph->ink.height, clip.y + clip.height);
    for (int y = MAX(top, clip.y); y < bottom; y++)
        for (int x = MAX(left, clip.x); x < right; x++) {
            /* Neighbours can share a pixel, and the one with more ink keeps it. */
            uint8_t *pixel = &canvas->rows[y].pixels[x];
            uint8_t step = ramp_step(ramp, glyph->coverage[y - top][x - left]);
            *pixel = MAX(*pixel, step);
        }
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
