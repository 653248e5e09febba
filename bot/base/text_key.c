#include "bot/base/text_key.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_CHARACTERS = 64, LONGEST_CHARACTER = 4 };

/* Other marks, such as Devanagari's vowels, tell words apart. */
static bool is_optional(int32_t character)
{
    return (character >= 0x300 && character <= 0x36f) ||                       /* accents */
           (character >= 0x64b && character <= 0x655) || character == 0x640 || /* Arabic's */
           character == 0x93c || character == '\'' || character == 0x2019 || character == 0x2bc;
}

/* 0 if it is no digit of the Arabic script or of Devanagari. */
static char ascii_digit(int32_t character)
{
    static const int32_t zeros[] = {0x660, 0x6f0, 0x966};
    for (size_t i = 0; i < sizeof zeros / sizeof *zeros; i++)
        if (character >= zeros[i] && character <= zeros[i] + 9)
            return (char)('0' + character - zeros[i]);
    return 0;
}

char *text_with_ascii_digits(char *text)
{
    char *end = text;
    for (const char *next = text; *next;) {
        int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)next, -1, &character);
        char digit = ascii_digit(character);
        *end++ = (char)(digit ? digit : *next);
        next += digit ? length : 1;
    }
    *end = '\0';
    return text;
}

static int32_t plain_form(int32_t character)
{
    static const int32_t variants[][2] = {
        {0x64a, 0x6cc}, {0x649, 0x6cc}, {0x643, 0x6a9}, {0x901, 0x902}};
    if (ascii_digit(character))
        return ascii_digit(character);
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++)
        if (character == variants[i][0])
            return variants[i][1];
    return character;
}

static bool is_in_a_word(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

const char *text_key(const char *text, char out[TEXT_KEY_SIZE])
{
    int32_t characters[MOST_CHARACTERS];
    utf8proc_ssize_t count =
        strnlen(text, TEXT_KEY_SIZE) == TEXT_KEY_SIZE
            ? 0
            : utf8proc_decompose((const uint8_t *)text, 0, characters, MOST_CHARACTERS,
                                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                     UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    char *end = out;
    bool owes_space = false;
    for (utf8proc_ssize_t i = 0;
         count <= MOST_CHARACTERS && i < count && end + 1 + LONGEST_CHARACTER < out + TEXT_KEY_SIZE;
         i++) {
        if (is_optional(characters[i]))
            continue;
        if (!is_in_a_word(characters[i])) {
            owes_space = end > out;
            continue;
        }
        if (owes_space)
            *end++ = ' ';
        owes_space = false;
        end += utf8proc_encode_char(plain_form(characters[i]), (uint8_t *)end);
    }
    *end = '\0';
    return out;
}
