#include "render/lettering.h"

#include <string.h>
#include <sys/param.h>

enum { RUN = 8, CLEARANCE = 2, GLYPHS_IN_A_FONT = 1 << 16 };

static const struct glyph blank;

static bool load_glyph(struct glyph *glyph, int32_t key, FT_Face face, FT_UInt index)
{
    if (FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != FT_Err_Ok)
        return false;
    const FT_GlyphSlotRec *slot = face->glyph;
    glyph->key = key;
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

/* Both of these are valid until the next call, and blank if FreeType runs out of memory. */
static const struct glyph *glyph_for(struct lettering *lettering, int32_t character)
{
    FT_Face face = lettering->faces[FONT_TEXT];
    int slot = character < SHELF_SLOTS ? character : SHELF_SLOTS + character % SHELF_SLOTS;
    struct glyph *glyph = &lettering->cache[slot];
    bool ready = glyph->key == character ||
                 load_glyph(glyph, character, face, FT_Get_Char_Index(face, (FT_ULong)character));
    return ready ? glyph : &blank;
}

static const struct glyph *shaped_glyph(struct lettering *lettering, struct placed_glyph placed)
{
    const int32_t key = ((int)placed.font + 1) * GLYPHS_IN_A_FONT + placed.index;
    struct glyph *glyph = &lettering->cache[2 * SHELF_SLOTS + placed.index % SHELF_SLOTS];
    bool ready = glyph->key == key ||
                 load_glyph(glyph, key, lettering->faces[placed.font], (FT_UInt)placed.index);
    return ready ? glyph : &blank;
}

bool lettering_start(struct lettering *lettering, FT_Library library, int size)
{
    for (int font = 0; font < TEXT_FONTS; font++) {
        lettering->faces[font] = font_open(library, (enum font)font, size);
        if (!lettering->faces[font])
            return false;
    }
    lettering->shaper = shaper_open(size);
    lettering->capital_height = -glyph_for(lettering, 'H')->ink.y;
    return lettering->shaper && lettering->capital_height > 0;
}

void lettering_stop(struct lettering *lettering)
{
    shaper_close(lettering->shaper);
}

int lettering_width(struct lettering *lettering, const struct label *label)
{
    if (label->needs_shaping) {
        struct shaped_line line;
        shaper_shape(lettering->shaper, label, &line);
        return line.width;
    }
    int width = 0;
    for (int i = 0; i < label->length; i++)
        width += glyph_for(lettering, label->characters[i])->advance;
    return width;
}

/* How far the ink goes from the baseline. */
struct reach {
    int above, below;
};

static struct reach reach_of(struct lettering *lettering, const struct shaped_line *line)
{
    struct reach reach = {0};
    for (int i = 0; i < line->count; i++) {
        const struct box ink = shaped_glyph(lettering, line->glyphs[i])->ink;
        reach.above = MAX(reach.above, -line->glyphs[i].y - ink.y);
        reach.below = MAX(reach.below, line->glyphs[i].y + ink.y + ink.height);
    }
    return reach;
}

bool lettering_fits(struct lettering *lettering, const struct label *label, int width, int height)
{
    if (!label->needs_shaping)
        return lettering_width(lettering, label) <= width;
    struct shaped_line line;
    shaper_shape(lettering->shaper, label, &line);
    if (line.width > width)
        return false;
    const struct reach reach = reach_of(lettering, &line);
    return reach.above + reach.below + 2 * CLEARANCE <= height;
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

static void draw_shaped(struct lettering *lettering, struct canvas *canvas,
                        const struct label *label, struct box box, int baseline, struct ramp ramp)
{
    struct shaped_line line;
    shaper_shape(lettering->shaper, label, &line);
    const struct reach reach = reach_of(lettering, &line);
    const int left = box.x + (box.width - line.width) / 2;
    const int highest = box.y + CLEARANCE + reach.above;
    const int lowest = box.y + box.height - CLEARANCE - reach.below;
    baseline = highest <= lowest ? MIN(MAX(baseline, highest), lowest) : (highest + lowest) / 2;
    for (const struct placed_glyph *at = line.glyphs; at < line.glyphs + line.count; at++)
        draw_glyph(canvas, shaped_glyph(lettering, *at), left + at->x, baseline + at->y, box, ramp);
}

void lettering_draw(struct lettering *lettering, struct canvas *canvas, const struct label *label,
                    struct box box, struct ramp ramp)
{
    int baseline = box.y + (box.height + lettering->capital_height) / 2;
    canvas_fill(canvas, box, ramp.ground);
    if (label->needs_shaping) {
        draw_shaped(lettering, canvas, label, box, baseline, ramp);
        return;
    }
    int pen = box.x + (box.width - lettering_width(lettering, label)) / 2;
    for (int i = 0; i < label->length; i++) {
        const struct glyph *glyph = glyph_for(lettering, label->characters[i]);
        draw_glyph(canvas, glyph, pen, baseline, box, ramp);
        pen += glyph->advance;
    }
}
