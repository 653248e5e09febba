#include "bot/base/text.h"

#include "bot/base/buffer.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

static int32_t next_character(const char **text)
{
    int32_t character = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : REPLACEMENT_CHARACTER;
}

static bool is_blank(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

static bool overrides_direction(int32_t character)
{
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

char *text_clean(struct scratch *scratch, const char *text, size_t limit)
{
    struct buffer clean = {0};
    bool owes_space = false;
    for (size_t count = 0; text && *text && count + owes_space < limit;) {
        int32_t character = next_character(&text);
        if (is_blank(character)) {
            owes_space = count > 0;
        } else if (!overrides_direction(character)) {
            uint8_t bytes[4];
            buffer_add(&clean, owes_space ? " " : "");
            buffer_add_bytes(&clean, bytes, (size_t)utf8proc_encode_char(character, bytes));
            count += owes_space ? 2 : 1;
            owes_space = false;
        }
    }
    return buffer_finish(&clean, scratch);
}

char *text_fold(struct scratch *scratch, const char *text)
{
    static const char punctuation[] = " .,!?:;=#@\"'()";
    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)text);
    const char *start = folded ? folded + strspn(folded, punctuation) : "";
    size_t length = strlen(start);
    while (length > 0 && strchr(punctuation, start[length - 1]))
        length--;
    char *result = scratch_copy(scratch, start, length);
    free(folded);
    return result;
}

static size_t next_units(const char **text)
{
    return next_character(text) > 0xffff ? 2 : 1;
}

size_t text_units(const char *text)
{
    size_t units = 0;
    while (*text)
        units += next_units(&text);
    return units;
}

const char *text_after_units(const char *text, size_t units)
{
    size_t used = 0;
    for (const char *next = text; *next && (used += next_units(&next)) <= units;)
        text = next;
    return text;
}

bool text_has_right_to_left(const char *text)
{
    while (*text) {
        int direction = utf8proc_get_property(next_character(&text))->bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL)
            return true;
    }
    return false;
}

const char *text_capitalise(struct scratch *scratch, const char *text)
{
    uint8_t first[5] = {0};
    if (*text)
        utf8proc_encode_char(utf8proc_totitle(next_character(&text)), first);
    return scratch_join(scratch, (const char *)first, text);
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

size_t text_distance(const char *a, const char *b)
{
    enum { LONGEST = 24 };
    size_t rows = strlen(a), columns = strlen(b), steps[LONGEST + 1][LONGEST + 1];
    if (rows > LONGEST || columns > LONGEST)
        return SIZE_MAX;
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            steps[i][j] = i + j;
            if (i > 0 && j > 0)
                steps[i][j] = smaller(smaller(steps[i - 1][j], steps[i][j - 1]) + 1,
                                      steps[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                steps[i][j] = smaller(steps[i][j], steps[i - 2][j - 2] + 1);
        }
    }
    return steps[rows][columns];
}
