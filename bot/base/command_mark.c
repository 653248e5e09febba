#include "bot/base/command_mark.h"

#include "bot/base/buffer.h"

#include <string.h>
#include <utf8proc.h>

/* A byte that is not UTF-8 reads as -1. */
static int32_t peek(const char *text, const char **after)
{
    int32_t character = -1;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &character);
    *after = text + (size > 0 ? size : *text != '\0');
    return character;
}

static bool is_direction_mark(int32_t character)
{
    return character == 0x061c || character == 0x200e || character == 0x200f ||
           (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

const char *without_direction_marks(struct scratch *scratch, const char *text)
{
    struct buffer kept = {0};
    for (const char *next; *text; text = next)
        if (!is_direction_mark(peek(text, &next)))
            buffer_add_bytes(&kept, text, (size_t)(next - text));
    return buffer_finish(&kept, scratch);
}

const char *first_visible(const char *text)
{
    for (const char *next; *text; text = next) {
        int32_t character = peek(text, &next);
        utf8proc_category_t category = utf8proc_category(character);
        if (character != '\n' && category != UTF8PROC_CATEGORY_ZS &&
            category != UTF8PROC_CATEGORY_CF)
            break;
    }
    return text;
}

static int32_t plain_form(int32_t character)
{
    switch (character) {
    case 0x060d: /* the Arabic date separator */
    case 0x066b: /* the Persian decimal separator, which is written as a slash */
    case 0x2044: /* the fraction slash */
    case 0x2215: /* the division slash */
    case 0xff0f:
        return '/';
    case 0xff01:
        return '!';
    default:
        return character;
    }
}

const char *command_heard(struct scratch *scratch, const char *text, const char *prefixes,
                          bool is_private)
{
    const char *name, *rest;
    text = without_direction_marks(scratch, text);
    int32_t prefix = peek(first_visible(text), &name);
    if (is_private) {
        prefix = plain_form(prefix);
        name = first_visible(name);
    }
    int32_t letter = peek(name, &rest);
    utf8proc_category_t category = utf8proc_category(letter);
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    bool is_command = prefix > 0 && prefix < 0x80 && strchr(prefixes, prefix) && is_letter &&
                      (is_private || letter < 0x80);
    return is_command ? scratch_join(scratch, "/", name) : text;
}

static bool has_words_after(const char *heard, const char *name)
{
    size_t length = strlen(name);
    return strncasecmp(heard, name, length) == 0 && heard[length] && strchr(" \n@", heard[length]);
}

bool command_keeps_mentions(const char *heard)
{
    return has_words_after(heard, "/say") || has_words_after(heard, "/announce");
}

bool command_names_two(const char *heard)
{
    return has_words_after(heard, "/pair");
}
