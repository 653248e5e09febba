#include "rules/plain_text.h"

#include <stdbool.h>
#include <string.h>
#include <uchar.h>
#include <utf8proc.h>

enum { FIRST_WIDE = U'！', LAST_WIDE = U'～' };

static bool is_among(int32_t character, const char32_t *characters)
{
    while (*characters && (int32_t)*characters != character)
        characters++;
    return *characters;
}

/* Unicode keeps each script's digits together, from zero up. */
static int32_t ascii_digit(int32_t digit)
{
    int32_t first = digit;
    while (utf8proc_category(first - 1) == UTF8PROC_CATEGORY_ND)
        first--;
    return '0' + (digit - first) % 10;
}

/* 0 for nothing. */
static int32_t plain(int32_t character)
{
    if (character >= FIRST_WIDE && character <= LAST_WIDE)
        character -= FIRST_WIDE - '!';
    if (character < 0x80)
        return character != '\n' && (character < ' ' || is_among(character, U"\"`")) ? ' '
                                                                                     : character;
    if (is_among(character, U"♔♕♖♗♘♙♚♛♜♝♞♟"))
        return character;
    if (is_among(character, U"×✕✖⨯"))
        return 'x';
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_PD || is_among(character, U"−➖⁃─"))
        return '-';
    if (category == UTF8PROC_CATEGORY_ND)
        return ascii_digit(character);
    if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP)
        return '\n';
    if (category == UTF8PROC_CATEGORY_ME || utf8proc_get_property(character)->ignorable)
        return 0;
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
    return is_letter && !is_among(character, U"µƒ") ? character : ' '; /* two of ChessBase's */
}

size_t plain_character(const char *text, char out[PLAIN_CHARACTER_SIZE])
{
    int32_t character = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &character);
    memset(out, 0, PLAIN_CHARACTER_SIZE);
    if (character == U'½' || character == U'…')
        memcpy(out, character == U'½' ? "1/2" : "...", sizeof "1/2");
    else
        utf8proc_encode_char(size > 0 ? plain(character) : ' ', (uint8_t *)out);
    return size > 0 ? (size_t)size : 1;
}

size_t length_until(const char *text, const char *stops, size_t limit)
{
    size_t length = strnlen(text, limit);
    for (; *stops; stops++) {
        const char *stop = memchr(text, *stops, length);
        length = stop ? (size_t)(stop - text) : length;
    }
    while ((text[length] & 0xc0) == 0x80)
        length++;
    return length;
}
