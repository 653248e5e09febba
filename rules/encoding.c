#include "rules/encoding.h"

#include "rules/out_of_memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* NULL if there is no such encoding. */
static iconv_t open_converter(const char *name)
{
    iconv_t converter = iconv_open("UTF-8", name);
    return (intptr_t)converter == -1 ? NULL : converter;
}

bool encoding_is_known(const char *name)
{
    iconv_t converter = *name ? open_converter(name) : NULL; /* iconv takes "" for the locale's */
    return converter && iconv_close(converter) == 0;
}

void encoding_close(struct encoding *encoding)
{
    if (encoding->converter)
        iconv_close(encoding->converter);
    encoding->converter = NULL;
}

/* Returns how many bytes it used. */
static size_t convert(struct encoding *encoding, const char *bytes, size_t size, bool is_last,
                      FILE *out)
{
    const char *name = encoding->name ? encoding->name : "WINDOWS-1252";
    if (!encoding->converter && !(encoding->converter = open_converter(name)))
        out_of_memory();
    char *next = (char *)bytes;
    size_t left = size, unit = strncasecmp(name, "UTF-16", strlen("UTF-16")) == 0 ? 2 : 1;
    for (bool is_done = false; !is_done && (left > 0 || is_last);) {
        char text[4096], *end = text;
        size_t room = sizeof text;
        is_done = left == 0; /* one more call gives up a letter that waited for its accent */
        bool has_stopped =
            iconv(encoding->converter, is_done ? NULL : &next, &left, &end, &room) == (size_t)-1;
        int cause = has_stopped ? errno : 0;
        fwrite(text, 1, (size_t)(end - text), out);
        if (cause == EINVAL && !is_last)
            break;
        if (cause == EINVAL || cause == EILSEQ) {
            size_t bad = unit < left ? unit : left;
            fputs("\ufffd", out);
            encoding->has_bad_bytes = true;
            next += bad;
            left -= bad;
        }
    }
    return size - left;
}

static bool is_utf8(const char *bytes, size_t size)
{
    return utf8proc_decompose((const uint8_t *)bytes, (utf8proc_ssize_t)size, NULL, 0, 0) >= 0;
}

/* Which may be unfinished, if the text is UTF-8. */
static size_t start_of_last_character(const char *bytes, size_t size)
{
    size_t start = size - 1;
    while (size - start < 4 && (bytes[start] & 0xc0) == 0x80)
        start--;
    return start;
}

/* Returns how many bytes it used. A line that fills the whole part cannot wait for its end. */
static size_t convert_lines(struct encoding *encoding, const char *bytes, size_t size, bool is_last,
                            FILE *out)
{
    size_t start = 0;
    for (size_t end = 1; end <= size; end++) {
        bool is_whole = bytes[end - 1] == '\n' || bytes[end - 1] == '\r';
        if (!is_whole && !(end == size && (is_last || start == 0)))
            continue;
        if (!is_whole && !is_last)
            size = end = start_of_last_character(bytes, size);
        if (is_utf8(bytes + start, end - start)) {
            fwrite(bytes + start, 1, end - start, out);
        } else {
            convert(encoding, bytes + start, end - start, true, out);
            encoding->used_1252 = true;
        }
        start = end;
    }
    return start;
}

/* In place. */
static void tidy(struct encoding *encoding, char *text, size_t size)
{
    char *out = text;
    for (const char *next = text; next < text + size; next++) {
        bool was_after_cr = encoding->is_after_cr;
        encoding->is_after_cr = *next == '\r';
        if (strncmp(next, "\ufeff", 3) == 0) {
            next += 2;
        } else if (strncmp(next, "\u00a0", 2) == 0) {
            *out++ = ' ';
            next++;
        } else if (*next != '\n' || !was_after_cr) {
            *out++ = (char)(*next == '\r' ? '\n' : *next ? *next : ' ');
        }
    }
    *out = '\0';
}

/* NULL if the file does not start as UTF-16 does. */
static const char *utf16_name(const uint8_t *first, size_t size)
{
    if (size >= 2 && ((first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1])))
        return "UTF-16LE";
    if (size >= 2 && ((first[0] == 0xfe && first[1] == 0xff) || (!first[0] && first[1])))
        return "UTF-16BE";
    return NULL;
}

char *encoding_part_to_utf8(struct encoding *encoding, const void *bytes, size_t *size,
                            bool is_last)
{
    if (!encoding->has_begun && !encoding->name)
        encoding->name = utf16_name(bytes, *size);
    encoding->has_begun = true;

    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        out_of_memory();
    *size = encoding->name ? convert(encoding, bytes, *size, is_last, out)
                           : convert_lines(encoding, bytes, *size, is_last, out);
    if (ferror(out) || fclose(out) != 0 || !text)
        out_of_memory();
    tidy(encoding, text, length);
    return text;
}

char *encoding_to_utf8(struct encoding *encoding, const void *bytes, size_t size)
{
    char *text = encoding_part_to_utf8(encoding, bytes, &size, true);
    encoding_close(encoding);
    return text;
}
