#include "rules/typed_text.h"

#include <ctype.h>
#include <string.h>
#include <uchar.h>
#include <utf8proc.h>

/* Cyrillic and Greek letters, and signs, with the ASCII character that each is taken for. */
static const char32_t look_alikes[] = U"аaАAαaΑAвbВBбbБBьbЬbΒBсcСCϲcϹCԁdеeЕEεeΕEһhНHΗHкkКKκkΚKΝN"
                                      U"оoОOοoΟOрpРPρpΡPԛqԚQТTΤTхxХXχxΧX×x✕x✖x⨯x❌x"
                                      U"цcЦCдdДDэeЭEєeЄEфfФFгgГGґgҐGжgЖG"
                                      U"−-➖-⁃-─-ー-→>➡>➔>⇒>’'‘'ʼ'“'”'„'«'»'†+‡+❗!❓?";

/* Arabic keyboards' letters, with the Persian one for each. */
static const char32_t variants[] = U"يیىیكکةهەهہهھه";

static int32_t paired_with(const char32_t *pairs, int32_t character)
{
    for (; *pairs && character >= 0x80; pairs += 2)
        if ((int32_t)pairs[0] == character)
            return (int32_t)pairs[1];
    return character;
}

int32_t typed_look_alike(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_PD
               ? '-'
               : paired_with(look_alikes, character);
}

bool typed_is_emoji(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_SO ||
           (character >= 0x1f000 && character < 0x1fb00);
}

/* Devanagari's marks are its vowels, but people do leave out its dots. */
static bool is_optional(int32_t character, utf8proc_category_t category)
{
    enum { TATWEEL = 0x640, CANDRABINDU = 0x901, ANUSVARA = 0x902, NUKTA = 0x93c };
    if (character >= 0x900 && character < 0x980)
        return character == CANDRABINDU || character == ANUSVARA || character == NUKTA;
    bool is_skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
           character == TATWEEL || is_skin_tone;
}

/* Unicode keeps each script's digits in a row from its zero. */
static int32_t ascii_digit(int32_t digit)
{
    int32_t zero = digit;
    while (utf8proc_category(zero - 1) == UTF8PROC_CATEGORY_ND)
        zero--;
    return '0' + (digit - zero) % 10;
}

/* The length of the smiley at that place; else 0. Its colon would be taken for a capture. */
static int smiley_length(const char *ascii, int at)
{
    const char *eyes = ascii + at;
    if (eyes[0] == '<' && eyes[1] == '3')
        return 2;
    if (*eyes != ':' && *eyes != ';')
        return 0;
    const char *mouth = eyes + 1 + (eyes[1] == '-');
    if (!*mouth || *mouth == ' ')
        return 0;
    bool stands_apart = (at == 0 || eyes[-1] == ' ') && (!mouth[1] || mouth[1] == ' ');
    return stands_apart || strchr("()/", *mouth) ? (int)(mouth + 1 - eyes) : 0;
}

static void draw_smileys(struct typed_text *text)
{
    for (int at = 0; at < text->length; at++) {
        for (int i = smiley_length(text->ascii, at) - 1; i >= 0; i--) {
            text->characters[at + i] = U'🙂';
            text->ascii[at + i] = 0x7f;
        }
    }
}

bool typed_text_read(const char *typed, size_t size, struct typed_text *out)
{
    utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)typed, (utf8proc_ssize_t)size, out->characters, MAX_TYPED_CHARACTERS,
        UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE);
    if (count < 0 || count > MAX_TYPED_CHARACTERS)
        return false;
    out->length = 0;
    for (int i = 0; i < count; i++) {
        int32_t character = paired_with(variants, out->characters[i]);
        utf8proc_category_t category = utf8proc_category(character);
        bool is_space = category == UTF8PROC_CATEGORY_CC || character == 0x2800 ||
                        (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
        if (is_optional(character, category) ||
            (is_space && (out->length == 0 || out->ascii[out->length - 1] == ' ')))
            continue;
        if (is_space)
            character = ' ';
        else if (category == UTF8PROC_CATEGORY_ND && character >= 0x80)
            character = ascii_digit(character);
        int32_t plain = typed_look_alike(character);
        out->characters[out->length] = character;
        out->ascii[out->length++] = (char)(plain < 0x80 ? tolower(plain) : 0x7f);
    }
    out->ascii[out->length] = '\0';
    draw_smileys(out);
    return true;
}

static bool is_gap(const struct typed_text *text, int at)
{
    const char *ascii = text->ascii + at;
    bool follows_space = at == 0 || ascii[-1] == ' ';
    bool precedes_space = !ascii[1] || ascii[1] == ' ';
    utf8proc_category_t category = utf8proc_category(text->characters[at]);
    switch (*ascii) {
    case ':': /* "White: e4", "Blancs : e4" and "*e4*" capture nothing */
    case '*':
        return at == 0 || !ascii[1] || follows_space != precedes_space ||
               (follows_space && at > 3 && isalpha((unsigned char)ascii[-2]) &&
                isalpha((unsigned char)ascii[-3]));
    case '=':
        return !ascii[1];
    case '#':
        return !isdigit((unsigned char)ascii[1]);
    case 0x7f:
        return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
    default:
        return strchr(" .,;!?()[]\"'`+->/_~^", *ascii);
    }
}

void typed_text_spell(const struct typed_text *text, struct spelling *out)
{
    bool follows_gap = true, follows_letter = false;
    out->length = 0;
    for (int at = 0; at <= text->length; at++) {
        if (at < text->length && is_gap(text, at)) {
            follows_gap = true;
            continue;
        }
        int32_t character = at < text->length ? text->characters[at] : ' ';
        utf8proc_category_t category = utf8proc_category(character);
        bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
        out->places[out->length].source = (uint8_t)at;
        out->places[out->length].starts_token = follows_gap || !is_letter || !follows_letter;
        out->places[out->length].follows_gap = follows_gap || at == text->length;
        out->places[out->length].follows_dash = at > 0 && text->ascii[at - 1] == '-';
        if (at < text->length)
            out->characters[out->length++] = utf8proc_tolower(character);
        follows_gap = false;
        follows_letter = is_letter;
    }
}
