#include "render/label.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    ARABIC_LETTER_MARK = 0x61c,
    LEFT_TO_RIGHT_MARK = 0x200e,
    RIGHT_TO_LEFT_MARK = 0x200f,
    FIRST_ISOLATE = 0x2066,
    POP_ISOLATE = 0x2069,
    BISMILLAH = 0xfdfd, /* a whole phrase in one glyph, far wider than any that we keep */
};

enum { MOST_MARKS = 3, DEEPEST_ISOLATE = 4 };

enum treatment { KEEP, MARK, JOIN, DIRECT, SPACE, DROP, REFUSE };

struct reader {
    struct label *label;
    const FT_Face *faces;
    int32_t base; /* what a mark would sit on, or 0 */
    int marks;    /* how many do already */
    int isolates; /* how many are open, those too deep to keep among them */
    bool visible, space_due, arabic, directed;
};

int isolate_step(int32_t character)
{
    return character == POP_ISOLATE ? -1 : character >= FIRST_ISOLATE && character < POP_ISOLATE;
}

static bool is_direction_control(int32_t character)
{
    return character == LEFT_TO_RIGHT_MARK || character == RIGHT_TO_LEFT_MARK ||
           character == ARABIC_LETTER_MARK || isolate_step(character) != 0;
}

/* The blocks are named too, for emoji that are newer than utf8proc's tables. */
static bool is_emoji(int32_t character, const utf8proc_property_t *property)
{
    return property->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
           (character >= 0x1f000 && character <= 0x1faff);
}

static enum treatment treatment_of(int32_t character, FT_Face face)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    if (character == NON_JOINER || character == JOINER)
        return JOIN;
    if (is_direction_control(character))
        return DIRECT;
    if (property->ignorable || character == BISMILLAH)
        return DROP;
    bool has_glyph = FT_Get_Char_Index(face, (FT_ULong)character) != 0;
    switch (property->category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return SPACE;
    case UTF8PROC_CATEGORY_CC:
        return character >= '\t' && character <= '\r' ? SPACE : DROP;
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_ME: /* keycaps and circles around a character */
        return DROP;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
        return has_glyph ? MARK : DROP;
    case UTF8PROC_CATEGORY_SK:
    case UTF8PROC_CATEGORY_SM:
    case UTF8PROC_CATEGORY_SO:
        return has_glyph ? KEEP : DROP;
    default:
        if (has_glyph)
            return KEEP;
        return is_emoji(character, property) ? DROP : REFUSE;
    }
}

/* The first letter or direction mark outside all isolates gives the line its direction. */
static void find_direction(struct reader *reader, int32_t character)
{
    int kind = utf8proc_get_property(character)->bidi_class;
    reader->label->right_to_left = kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
    reader->directed = reader->label->right_to_left || kind == UTF8PROC_BIDI_CLASS_L;
}

static void append(struct reader *reader, int32_t character)
{
    struct label *label = reader->label;
    if (reader->space_due && label->length < LABEL_CAPACITY)
        label->characters[label->length++] = ' ';
    if (label->length < LABEL_CAPACITY)
        label->characters[label->length++] = character;
    reader->space_due = false;
    if (!reader->directed && reader->isolates == 0)
        find_direction(reader, character);
}

static void take_direction_control(struct reader *reader, int32_t character)
{
    const int step = isolate_step(character), depth = reader->isolates + (step > 0);
    if (reader->isolates + step < 0)
        return;
    reader->isolates += step;
    if (depth <= DEEPEST_ISOLATE)
        append(reader, character);
}

/* False if the whole text is to be refused. */
static bool take(struct reader *reader, int32_t character)
{
    const enum font font = font_for(character);
    const enum treatment treatment = treatment_of(character, reader->faces[font]);
    if (treatment == KEEP) {
        append(reader, character);
        reader->base = character;
        reader->marks = 0;
        reader->visible = true;
        reader->arabic |= font == FONT_ARABIC;
        reader->label->needs_shaping |= font != FONT_TEXT;
    } else if (treatment == MARK) {
        if (reader->base && font_for(reader->base) == font && reader->marks++ < MOST_MARKS) {
            append(reader, character);
            reader->label->needs_shaping = true;
        }
    } else if (treatment == JOIN) {
        if (font_for(reader->base) != FONT_TEXT)
            append(reader, character);
    } else {
        reader->base = 0;
        reader->space_due |= treatment == SPACE && reader->visible;
        if (treatment == DIRECT)
            take_direction_control(reader, character);
    }
    return treatment != REFUSE;
}

static void drop_direction_controls(struct label *label)
{
    int kept = 0;
    for (int i = 0; i < label->length; i++)
        if (!is_direction_control(label->characters[i]))
            label->characters[kept++] = label->characters[i];
    label->length = kept;
    label->right_to_left = false;
}

/* An isolate that is left open ends with the line. */
static void trim_end(struct label *label)
{
    for (; label->length > 0; label->length--) {
        int32_t last = label->characters[label->length - 1];
        if (last != ' ' && last != NON_JOINER && !is_direction_control(last))
            break;
    }
}

static bool read_normalised(struct reader *reader, const uint8_t *text)
{
    while (*text) {
        int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate(text, -1, &character);
        if (size <= 0 || !take(reader, character))
            return false;
        text += size;
    }
    if (!reader->arabic)
        drop_direction_controls(reader->label);
    trim_end(reader->label);
    return true;
}

bool label_read(struct label *label, const char *text, const FT_Face faces[TEXT_FONTS])
{
    const utf8proc_option_t nfc = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    uint8_t *normalised = NULL;
    *label = (struct label){0};
    if (text && utf8proc_map((const uint8_t *)text, 0, &normalised, nfc) > 0 &&
        !read_normalised(&(struct reader){.label = label, .faces = faces}, normalised))
        *label = (struct label){0};
    free(normalised);
    return label->length > 0;
}

struct label label_part(const struct label *label, int start, int end)
{
    struct label part = {.length = end - start,
                         .needs_shaping = label->needs_shaping,
                         .right_to_left = label->right_to_left};
    memcpy(part.characters, label->characters + start, (size_t)part.length * sizeof(int32_t));
    trim_end(&part);
    return part;
}
