#include "rules/typed_lexer.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

/* A mark that begins another comes after it. */
static const struct {
    const char *ascii;
    enum sign_kind kind;
} marks[] = {
    {"x", SIGN_TAKES}, {":", SIGN_TAKES},         {"*", SIGN_TAKES},        {"-", SIGN_TO},
    {">", SIGN_TO},    {"=", SIGN_BECOMES},       {"/", SIGN_BECOMES},      {"o", SIGN_ZERO},
    {"0", SIGN_ZERO},  {"e. p", SIGN_EN_PASSANT}, {"e.p", SIGN_EN_PASSANT}, {"ep", SIGN_EN_PASSANT},
};

enum { FIRST_FIGURINE = U'♔', LAST_FIGURINE = U'♟' };

struct span typed_trim(struct span span)
{
    const char *ascii = span.text->ascii;
    for (; span.end - span.start > 2 && ascii[span.start] == '*' && ascii[span.end - 1] == '*';
         span.end--)
        span.start++; /* bold type, not a capture */
    const char *next = ascii + span.start + strspn(ascii + span.start, " \"'`(");
    size_t digits = *next == '0' ? 0 : strspn(next, "0123456789");
    const char *rest = next + digits + strspn(next + digits, ".) ");
    bool is_number = digits > 0
                         ? digits <= 4 && (rest > next + digits || isalpha((unsigned char)*rest))
                         : *next == '.';
    if (is_number && strncmp(rest, "00", 2) != 0) /* "5.00" is a price */
        next = rest;
    span.start = next - ascii < span.end ? (int)(next - ascii) : span.end;
    while (span.end > span.start && strchr(" .,!?+#=-/\"'`()", ascii[span.end - 1]))
        span.end--;
    return span;
}

/* The length of a language's letter at the span's start, in either case; else 0. */
static int match_letter(struct span span, const char *letter, bool may_look_alike)
{
    int at = span.start;
    for (int32_t wanted = 0; *letter; at++) {
        letter += utf8proc_iterate((const uint8_t *)letter, -1, &wanted);
        if (at >= span.end)
            return 0;
        /* A Latin F transliterates Ф, but does not look like it. */
        bool looks_alike = may_look_alike && wanted != U'Ф' &&
                           span.text->ascii[at] == utf8proc_tolower(typed_look_alike(wanted));
        if (utf8proc_tolower(span.text->characters[at]) != utf8proc_tolower(wanted) && !looks_alike)
            return 0;
    }
    return at - span.start;
}

/* The player's own letter decides. Failing that, it may look like one of those, or be English. */
static int read_letter(struct span span, struct dialect dialect, struct sign *out)
{
    int32_t character = span.text->characters[span.start];
    const char *plain = span.text->ascii + span.start;
    bool is_queen = character == U'Ф' && !isdigit((unsigned char)plain[plain[1] == ' ' ? 2 : 1]);
    *out = (struct sign){.kind = SIGN_LETTER,
                         .value = *plain >= 'a' && *plain <= 'h' && !is_queen ? *plain - 'a' : -1,
                         .is_capital = utf8proc_isupper(character),
                         .is_letter_r = *plain == 'r'};
    if (character >= FIRST_FIGURINE && character <= LAST_FIGURINE) {
        out->pieces = 1U << (KING - (character - FIRST_FIGURINE) % PIECE_KINDS);
        out->is_figurine = true;
        return 1;
    }
    for (int may_look_alike = 0; may_look_alike < 2 && !out->pieces; may_look_alike++) {
        for (enum piece piece = KING; piece > PAWN; piece--) {
            int length =
                match_letter(span, language_letter(dialect.letters, piece), may_look_alike);
            if (length > 1) {
                out->pieces = 1U << piece;
                return length;
            }
            out->pieces |= length ? 1U << piece : 0;
        }
    }
    /* Assumed letters are weighed against English ones later, in a reading of their own. */
    bool is_look_alike = character < 0x80 && *language_letter(dialect.letters, KING) & 0x80;
    bool is_own = out->pieces && (!is_look_alike || dialect.letters_are_assumed);
    enum piece english = piece_from_letter(toupper((unsigned char)*plain));
    if (!is_own && english != NO_PIECE && utf8proc_tolower(character) != U'б')
        out->pieces |= 1U << english;
    return out->pieces || out->value >= 0;
}

int typed_sign(struct span span, struct dialect dialect, struct sign *out)
{
    const char *ascii = span.text->ascii + span.start;
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        int length = (int)strlen(marks[i].ascii);
        if (length <= span.end - span.start && !strncmp(ascii, marks[i].ascii, (size_t)length)) {
            *out = (struct sign){.kind = marks[i].kind};
            return length;
        }
    }
    if (*ascii >= '1' && *ascii <= '8') {
        *out = (struct sign){.kind = SIGN_RANK, .value = *ascii - '1'};
        return 1;
    }
    return read_letter(span, dialect, out);
}

bool typed_lex(struct span span, struct dialect dialect, struct signs *out)
{
    *out = (struct signs){0};
    span = typed_trim(span);
    for (int length; span.start < span.end; span.start += length) {
        const char *ascii = span.text->ascii + span.start;
        length = 1;
        if (strchr(" ,()+", *ascii) || strncmp(ascii, ". ", 2) == 0)
            continue;
        if (out->count == MAX_SIGNS ||
            !(length = typed_sign(span, dialect, &out->items[out->count++])))
            return false;
    }
    return true;
}
