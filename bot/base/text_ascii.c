#include "bot/base/text_ascii.h"

#include "bot/base/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { MOST_CHARACTERS = 256, LONGEST_SPELLING = 8 };

/* Returns the end of what it wrote. The C library writes "?" for a letter that it cannot spell. */
static char *spell_letter(iconv_t converter, char *letter, size_t size, char *out)
{
    char *end = out;
    size_t room = LONGEST_SPELLING;
    return iconv(converter, &letter, &size, &end, &room) == (size_t)-1 || *out == '?' ? out : end;
}

const char *text_ascii(struct scratch *scratch, const char *text, size_t limit)
{
    uint8_t *bare = NULL;
    utf8proc_ssize_t size =
        utf8proc_map((const uint8_t *)text_clean(scratch, text, MOST_CHARACTERS), 0, &bare,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
    if (size < 0)
        return "";
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    bool can_spell = (intptr_t)converter != -1;
    char *ascii = scratch_alloc(scratch, (size_t)size * LONGEST_SPELLING + 1), *end = ascii;
    for (uint8_t *next = bare; *next;) {
        int32_t character = 0;
        size_t length = (size_t)utf8proc_iterate(next, -1, &character);
        utf8proc_category_t category = utf8proc_category(character);
        if (character < 0x80)
            *end++ = (char)character;
        else if (can_spell && category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO)
            end = spell_letter(converter, (char *)next, length, end);
        next += length;
    }
    *end = '\0';
    if (can_spell)
        iconv_close(converter);
    free(bare);
    return text_clean(scratch, ascii, limit);
}
