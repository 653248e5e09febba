#include "render/shaper.h"

#include <fribidi.h>
#include <hb.h>
#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

struct shaper {
    hb_font_t *fonts[TEXT_FONTS];
    hb_buffer_t *buffer;
};

/* Characters of one font and one direction. */
struct run {
    int start, length;
    enum font font;
    bool right_to_left;
};

/* HarfBuzz gives an inert object where others give NULL, and reads a table only when it needs it.
 */
static hb_font_t *open_font(enum font which, int size)
{
    const struct font_file file = font_file(which);
    hb_blob_t *blob = hb_blob_create((const char *)file.bytes, (unsigned)file.size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(face);
    hb_font_set_scale(font, size * SUBPIXELS, size * SUBPIXELS);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return font;
}

struct shaper *shaper_open(int size)
{
    struct shaper *shaper = malloc(sizeof *shaper);
    if (!shaper)
        return NULL;
    for (int font = 0; font < TEXT_FONTS; font++)
        shaper->fonts[font] = open_font((enum font)font, size);
    shaper->buffer = hb_buffer_create();
    return shaper;
}

void shaper_close(struct shaper *shaper)
{
    if (!shaper)
        return;
    for (int font = 0; font < TEXT_FONTS; font++)
        hb_font_destroy(shaper->fonts[font]);
    hb_buffer_destroy(shaper->buffer);
    free(shaper);
}

static int whole_pixels(hb_position_t distance)
{
    return (int)lround((double)distance / SUBPIXELS);
}

static void shape_run(struct shaper *shaper, const struct label *label, struct run run,
                      struct shaped_line *out)
{
    hb_buffer_t *buffer = shaper->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES |
                                    HB_BUFFER_FLAG_DO_NOT_INSERT_DOTTED_CIRCLE);
    hb_buffer_add_utf32(buffer, (const uint32_t *)label->characters, label->length,
                        (unsigned)run.start, run.length);
    hb_buffer_set_direction(buffer, run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1)); /* not the locale's */
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(shaper->fonts[run.font], buffer, NULL, 0);

    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    if (hb_buffer_get_content_type(buffer) != HB_BUFFER_CONTENT_TYPE_GLYPHS)
        return;
    for (unsigned i = 0; i < count && out->count < LINE_CAPACITY; i++) {
        out->glyphs[out->count++] = (struct placed_glyph){
            run.font, (int)glyphs[i].codepoint, out->width + whole_pixels(places[i].x_offset),
            -whole_pixels(places[i].y_offset)};
        out->width += whole_pixels(places[i].x_advance);
    }
}

/* Gives each character its level, odd for right to left, and lists them from the left. */
static bool find_order(const struct label *label, FriBidiLevel *levels, FriBidiStrIndex *order)
{
    const FriBidiChar *text = (const FriBidiChar *)label->characters;
    const int length = label->length;
    FriBidiCharType types[LABEL_CAPACITY];
    FriBidiBracketType brackets[LABEL_CAPACITY];
    FriBidiParType direction = label->right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(text, length, types);
    fribidi_get_bracket_types(text, length, types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, length, &direction, levels))
        return false;
    /* The ellipsis belongs where the word was cut, even if that is not the end of the line. */
    if (label->cut && length > 1) {
        int last = length - 2;
        while (last > 0 && text[last] == JOINER)
            last--;
        for (int i = last + 1; i < length; i++)
            levels[i] = levels[last];
    }
    for (int i = 0; i < length; i++)
        order[i] = i;
    return fribidi_reorder_line(0, types, length, 0, direction, levels, NULL, order) != 0;
}

void shaper_shape(struct shaper *shaper, const struct label *label, struct shaped_line *out)
{
    FriBidiLevel levels[LABEL_CAPACITY];
    FriBidiStrIndex order[LABEL_CAPACITY];
    enum font fonts[LABEL_CAPACITY];
    out->count = out->width = 0;
    if (label->length == 0 || !find_order(label, levels, order))
        return;
    for (int i = 0; i < label->length; i++) {
        const int32_t character = label->characters[i];
        bool joiner = i > 0 && (character == JOINER || character == NON_JOINER);
        fonts[i] = joiner ? fonts[i - 1] : font_for(character);
    }
    for (int left = 0, right = 1; left < label->length; left = right++) {
        const int first = order[left];
        while (right < label->length && levels[order[right]] == levels[first] &&
               fonts[order[right]] == fonts[first])
            right++;
        const struct run run = {MIN(first, order[right - 1]), right - left, fonts[first],
                                FRIBIDI_LEVEL_IS_RTL(levels[first])};
        shape_run(shaper, label, run, out);
    }
}
