#include "rules/encoding.h"

#include <stdlib.h>
#include <utf8proc.h>

enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, REPLACEMENT = 0xfffd };

struct source {
    const uint8_t *next, *end;
    enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
};

static int32_t peek_unit(const struct source *source)
{
    if (source->end - source->next < 2)
        return REPLACEMENT;
    return source->encoding == UTF16_BIG ? source->next[0] << 8 | source->next[1]
                                         : source->next[1] << 8 | source->next[0];
}

static int32_t next_character(struct source *source)
{
    int32_t character = 0;
    if (source->encoding == UTF8) {
        utf8proc_ssize_t size =
            utf8proc_iterate(source->next, source->end - source->next, &character);
        if (size < 0)
            return *source->next++;
        source->next += size;
        return character;
    }
    character = peek_unit(source);
    source->next += source->end - source->next < 2 ? 1 : 2;
    int32_t low = peek_unit(source);
    if ((character & 0xfc00) == 0xd800 && (low & 0xfc00) == 0xdc00) {
        source->next += 2;
        return 0x10000 + ((character & 0x3ff) << 10 | (low & 0x3ff));
    }
    return utf8proc_codepoint_valid(character) ? character : REPLACEMENT;
}

char *encoding_to_utf8(const void *bytes, size_t size)
{
    const uint8_t *first = bytes;
    struct source source = {first, size ? first + size : first, UTF8};
    if (size >= 2 && ((first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1])))
        source.encoding = UTF16_LITTLE;
    else if (size >= 2 && ((first[0] == 0xfe && first[1] == 0xff) || (!first[0] && first[1])))
        source.encoding = UTF16_BIG;

    uint8_t *text = malloc(2 * size + 4);
    if (!text)
        abort();
    uint8_t *end = text;
    for (int32_t previous = 0; source.next != source.end;) {
        int32_t character = next_character(&source);
        if (character == 0 || character == NO_BREAK_SPACE)
            *end++ = ' ';
        else if (character == '\r')
            *end++ = '\n';
        else if (character != BYTE_ORDER_MARK && !(character == '\n' && previous == '\r'))
            end += utf8proc_encode_char(character, end);
        previous = character;
    }
    *end = '\0';
    return (char *)text;
}
