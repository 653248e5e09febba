#include "rules/typed_lexer.h"

#include <ctype.h>
#include <string.h>
#include <uchar.h>
#include <utf8proc.h>

enum { MAX_CHARACTERS = MAX_TYPED_BYTES / 2 };

#define PIECE_WORD(piece)                                                                          \
    {                                                                                              \
        .kind = SIGN_LETTER, .value = -1, .pieces = 1U << (piece), .is_word = true                 \
    }

/* A word that begins another comes after it. "the" needs its space, for The1 is a German rook. */
static const struct {
    const char *words;
    struct sign sign;
} dictionary[] = {
    {"kingside|king's|kings|short", {.kind = SIGN_WING, .value = KINGSIDE}},
    {"queenside|queen's|queens|long", {.kind = SIGN_WING, .value = QUEENSIDE}},
    {"pawn", PIECE_WORD(PAWN)},
    {"knight|night|horse", PIECE_WORD(KNIGHT)},
    {"bishop", PIECE_WORD(BISHOP)},
    {"rook", PIECE_WORD(ROOK)},
    {"queen", PIECE_WORD(QUEEN)},
    {"king", PIECE_WORD(KING)},
    {"castling|castles|castle", {.kind = SIGN_CASTLE}},
    {"side", {.kind = SIGN_SIDE}},
    {"takes|take|captures|capture|x|:|*", {.kind = SIGN_TAKES}},
    {"goes to|moves to|into|onto|to|->|-|>", {.kind = SIGN_TO}},
    {"en passant|en-passant|enpassant|e.p.|e.p|e. p.|ep", {.kind = SIGN_EN_PASSANT}},
    {"from|on|at", {.kind = SIGN_ON}},
    {"and promotes|and promote|promotes|promote|promoting|promotion|becomes|equals|=|/",
     {.kind = SIGN_BECOMES}},
    {"white", {.kind = SIGN_COLOUR, .value = WHITE}},
    {"black", {.kind = SIGN_COLOUR, .value = BLACK}},
    {"the |my |your ", {.kind = SIGN_FILLER}},
    {"move", {.kind = SIGN_MOVE}},
    {"with", {.kind = SIGN_WITH}},
    {"o|0", {.kind = SIGN_ZERO}},
};

static const char *const closing_words =
    "with checkmate|with check|double check|checkmate|check mate|check|mate";

enum { FIRST_FIGURINE = U'♔', LAST_FIGURINE = U'♟' };

/* Cyrillic and Greek letters, and signs, with the ASCII character that each is taken for. */
static const char32_t look_alikes[] = U"аaАAαaΑAвbВBбbьbЬbΒBсcСCϲcϹCԁdеeЕEεeΕEһhНHΗHкkКKκkΚKΝN"
                                      U"оoОOοoΟOрpРPρpΡPԛqԚQТTΤTхxХXχxΧX×x✕x✖x⨯x❌x"
                                      U"−-➖-⁃-─-ー-→>➡>➔>⇒>’'‘'“'”'„'«'»'†+‡+❗!❓?";

static int32_t folded(int32_t character)
{
    for (const char32_t *pair = look_alikes; *pair; pair += 2)
        if ((int32_t)pair[0] == character)
            return (int32_t)pair[1];
    return utf8proc_category(character) == UTF8PROC_CATEGORY_PD ? '-' : character;
}

struct text {
    int32_t characters[MAX_CHARACTERS];
    char ascii[MAX_CHARACTERS + 1]; /* folded and in lower case; DEL for anything else */
    int start, end;
};

static bool normalise(const char *typed, struct text *out)
{
    utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)typed, 0, out->characters, MAX_CHARACTERS,
        UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE);
    if (count < 0 || count > MAX_CHARACTERS)
        return false;
    out->start = out->end = 0;
    for (int i = 0; i < count; i++) {
        int32_t character = out->characters[i], plain = folded(character);
        utf8proc_category_t category = utf8proc_category(character);
        bool is_space = category == UTF8PROC_CATEGORY_CC || character == 0x2800 ||
                        (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
        if (character == 0x20e3 || (is_space && (out->end == 0 || out->ascii[out->end - 1] == ' ')))
            continue; /* U+20E3 draws a key round a digit */
        out->characters[out->end] = is_space ? ' ' : character;
        out->ascii[out->end++] = (char)(is_space ? ' ' : plain < 0x80 ? tolower(plain) : 0x7f);
    }
    out->ascii[out->end] = '\0';
    return true;
}

/* The length of the first of the |-separated words that `text` starts with; else 0. */
static int starts_with_one(const char *text, const char *words)
{
    for (size_t length; *words; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        if (strncmp(text, words, length) == 0)
            return (int)length;
    }
    return 0;
}

/* Its colon would otherwise be taken for a capture. */
static bool has_smiley(const char *ascii)
{
    for (const char *colon = ascii; (colon = strchr(colon, ':')); colon++) {
        const char *mouth = colon + 1 + (colon[1] == '-');
        bool stands_apart =
            (colon == ascii || colon[-1] == ' ') && *mouth && (!mouth[1] || mouth[1] == ' ');
        if (stands_apart || (*mouth && strchr("()/", *mouth)))
            return true;
    }
    return false;
}

static void trim_start(struct text *text)
{
    const char *next = text->ascii + strspn(text->ascii, " \"'`(");
    size_t digits = *next == '0' ? 0 : strspn(next, "0123456789");
    const char *rest = next + digits + strspn(next + digits, ".) ");
    bool is_number = digits > 0
                         ? digits <= 4 && (rest > next + digits || isalpha((unsigned char)*rest))
                         : *next == '.';
    if (is_number && strncmp(rest, "00", 2) != 0) /* "5.00" is a price */
        next = rest;
    text->start = (int)(next - text->ascii);
}

static void trim_end(struct text *text)
{
    for (int before = -1; before != text->end;) {
        before = text->end;
        while (text->end > text->start && strchr(" .,!?+#=-/\"'`()", text->ascii[text->end - 1]))
            text->end--;
        text->ascii[text->end] = '\0';
        for (int at = text->start + 1; at < text->end; at++)
            if (at + starts_with_one(text->ascii + at, closing_words) == text->end)
                text->end = at;
    }
}

/* The length of a language's letter at that place, in either case; else 0. */
static int match_letter(const struct text *text, int at, const char *letter, bool may_look_alike)
{
    int length = 0;
    for (int32_t wanted = 0; *letter; length++) {
        letter += utf8proc_iterate((const uint8_t *)letter, -1, &wanted);
        if (at + length >= text->end)
            return 0;
        int32_t found = utf8proc_tolower(text->characters[at + length]);
        if (found != utf8proc_tolower(wanted) &&
            !(may_look_alike && text->ascii[at + length] == utf8proc_tolower(folded(wanted))))
            return 0;
    }
    return length;
}

/* The player's own letter decides. Failing that, it may look like one of those, or be English. */
static int read_letter(const struct text *text, int at, struct dialect dialect, struct sign *out)
{
    int32_t character = text->characters[at];
    char plain = text->ascii[at];
    *out = (struct sign){.kind = SIGN_LETTER,
                         .value = plain >= 'a' && plain <= 'h' ? plain - 'a' : -1,
                         .is_capital = utf8proc_isupper(character),
                         .is_letter_r = plain == 'r'};
    if (character >= FIRST_FIGURINE && character <= LAST_FIGURINE) {
        out->pieces = 1U << (KING - (character - FIRST_FIGURINE) % PIECE_KINDS);
        out->is_word = true;
        return 1;
    }
    for (int may_look_alike = 0; may_look_alike < 2 && !out->pieces; may_look_alike++) {
        for (enum piece piece = KING; piece > PAWN; piece--) {
            int length =
                match_letter(text, at, language_letter(dialect.letters, piece), may_look_alike);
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
    enum piece english = piece_from_letter(toupper((unsigned char)plain));
    if (!is_own && english != NO_PIECE)
        out->pieces |= 1U << english;
    return out->pieces || out->value >= 0;
}

/* Returns how many characters it used; 0 if no sign starts there. */
static int read_sign(const struct text *text, int at, struct dialect dialect, struct sign *out)
{
    const char *ascii = text->ascii + at;
    for (size_t i = 0; i < sizeof dictionary / sizeof *dictionary; i++) {
        int length = starts_with_one(ascii, dictionary[i].words);
        if (length > 0) {
            *out = dictionary[i].sign;
            out->is_word |= length > 1 && isalpha((unsigned char)*ascii);
            return length;
        }
    }
    if (*ascii >= '1' && *ascii <= '8') {
        *out = (struct sign){.kind = SIGN_RANK, .value = *ascii - '1'};
        return 1;
    }
    return read_letter(text, at, dialect, out);
}

bool typed_lex(const char *typed, struct dialect dialect, struct signs *out)
{
    struct text text;
    *out = (struct signs){0};
    if (!normalise(typed, &text))
        return false;
    for (const char *next = text.ascii; *next; next++)
        out->has_square |= square_read(next) != NO_SQUARE;
    if (has_smiley(text.ascii))
        return false;
    trim_start(&text);
    trim_end(&text);

    uint8_t *bare = (uint8_t *)out->bare;
    for (int at = text.start; at < text.end && bare < (uint8_t *)out->bare + MAX_TYPED_BYTES - 5;
         at++)
        bare += utf8proc_encode_char(text.characters[at], bare);

    for (int at = text.start, length; at < text.end; at += length) {
        length = 1;
        if (strchr(" ,()+", text.ascii[at]) || strncmp(text.ascii + at, ". ", 2) == 0)
            continue;
        if (out->count == MAX_SIGNS ||
            !(length = read_sign(&text, at, dialect, &out->items[out->count++])))
            return false;
    }
    return true;
}
