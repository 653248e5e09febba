#include "render/label.h"

#include <stdlib.h>
#include <utf8proc.h>

enum treatment { KEEP, SPACE, DROP, REFUSE };

/* The blocks are named too, for emoji that are newer than utf8proc's tables. */
static bool is_emoji(int32_t character, const utf8proc_property_t *property)
{
    return property->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
           (character >= 0x1f000 && character <= 0x1faff);
}

static enum treatment treatment_of(int32_t character, FT_Face face)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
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
        return REFUSE;
    case UTF8PROC_CATEGORY_SK:
    case UTF8PROC_CATEGORY_SM:
    case UTF8PROC_CATEGORY_SO:
        return has_glyph ? KEEP : DROP;
    default:
        break;
    }
    if (!has_glyph)
        return is_emoji(character, property) ? DROP : REFUSE;
    bool right_to_left = property->bidi_class == UTF8PROC_BIDI_CLASS_R ||
                         property->bidi_class == UTF8PROC_BIDI_CLASS_AL;
    return right_to_left ? REFUSE : KEEP;
}

static void append(struct label *label, int32_t character)
{
    if (label->length < LABEL_CAPACITY)
        label->characters[label->length++] = character;
}

static bool read_normalised(struct label *label, const uint8_t *text, FT_Face face)
{
    bool space_due = false;
    while (*text) {
        int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate(text, -1, &character);
        enum treatment treatment = size > 0 ? treatment_of(character, face) : REFUSE;
        if (treatment == REFUSE)
            return false;
        if (treatment == SPACE)
            space_due = label->length > 0;
        if (treatment == KEEP) {
            if (space_due)
                append(label, ' ');
            append(label, character);
            space_due = false;
        }
        text += size;
    }
    return true;
}

bool label_read(struct label *label, const char *text, FT_Face face)
{
    const utf8proc_option_t visible_nfc =
        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE;
    uint8_t *normalised = NULL;
    label->length = 0;
    if (text && utf8proc_map((const uint8_t *)text, 0, &normalised, visible_nfc) > 0 &&
        !read_normalised(label, normalised, face))
        label->length = 0;
    free(normalised);
    return label->length > 0;
}
