#include "rules/typed_lattice.h"

#include <ctype.h>
#include <string.h>

enum {
    EVERY_LANGUAGE = (1U << LANGUAGE_COUNT) - 1,
    SHORT_TOKEN = 3, /* as long as the letters of "Nbd2", "exd5" or "ooo" */
    LONG_WORD = 5,   /* long enough to be known however it is spaced */
};

struct token {
    int start, end;
    bool touches_digit;
};

static void add(struct lattice *lattice, struct edge edge)
{
    for (int i = lattice->count - 1; i >= 0 && lattice->edges[i].start == edge.start; i--) {
        struct edge *other = &lattice->edges[i];
        if (other->end == edge.end && other->is_guess == edge.is_guess &&
            other->is_notation == edge.is_notation &&
            memcmp(other->senses, edge.senses, sizeof edge.senses) == 0) {
            other->languages |= edge.languages;
            return;
        }
    }
    if (lattice->count < MAX_EDGES)
        lattice->edges[lattice->count++] = edge;
}

static struct edge edge_of(const struct entry *entry, int start, int end)
{
    struct edge edge = {start, end, .languages = 1U << entry->language,
                        .is_guess = entry->is_guess};
    memcpy(edge.senses, entry->senses, sizeof edge.senses);
    return edge;
}

static char ascii_at(const struct lattice *lattice, int at)
{
    return lattice->text->ascii[lattice->spelling.places[at].source];
}

static bool is_digit(const struct lattice *lattice, int at)
{
    return isdigit((unsigned char)ascii_at(lattice, at));
}

static struct token token_at(const struct lattice *lattice, int start)
{
    const struct spelling *spelling = &lattice->spelling;
    struct token token = {start, start + 1, false};
    while (!spelling->places[token.end].starts_token)
        token.end++;
    token.touches_digit =
        (!spelling->places[start].follows_gap && is_digit(lattice, start - 1)) ||
        (!spelling->places[token.end].follows_gap && is_digit(lattice, token.end));
    return token;
}

/* Words and phrases of that many tokens or more, which start at a token and end with one. */
static void add_whole_words(struct lattice *lattice, int start, int fewest_tokens)
{
    const struct spelling *spelling = &lattice->spelling;
    int tokens = 0;
    for (int end = start + 1; end <= spelling->length && end - start <= MAX_WORD_LENGTH; end++) {
        if (!spelling->places[end].starts_token)
            continue;
        tokens++;
        /* In "going to a4" and "de la d5", the last letter belongs to the square. */
        if (tokens < fewest_tokens ||
            (tokens > 1 && !spelling->places[end].follows_gap && is_digit(lattice, end)))
            continue;
        for (const struct entry *entry = NULL;
             (entry = vocabulary_find(spelling->characters + start, end - start, entry));)
            if (entry->tokens == tokens || entry->length >= LONG_WORD)
                add(lattice, edge_of(entry, start, end));
    }
}

/* "knightf3", "castlelong". Short words would be found inside any talk, so they need a digit. */
static void add_inner_words(struct lattice *lattice, struct token token, int start)
{
    for (int end = start + 1; end <= token.end; end++) {
        for (const struct entry *entry = NULL;
             (entry = vocabulary_find(lattice->spelling.characters + start, end - start, entry));) {
            bool is_long = entry->length > SHORT_TOKEN && !entry->is_guess;
            bool is_link = entry->senses[0].kind == SENSE_TO && start > token.start;
            bool is_name = entry->senses[0].kind <= SENSE_FILE && token.touches_digit &&
                           lattice->spelling.characters[start] >= 0x80;
            if (entry->senses[0].kind < SENSE_NO && entry->tokens == 1 &&
                (is_long || (is_link && entry->length > 1) || is_name))
                add(lattice, edge_of(entry, start, end));
        }
    }
}

/* Returns its length, or 0. */
static int sign_at(const struct lattice *lattice, struct dialect dialect, int start, int end,
                   struct sign *out)
{
    int source = lattice->spelling.places[start].source;
    return typed_sign((struct span){lattice->text, source, source + end - start}, dialect, out);
}

static bool is_all_signs(const struct lattice *lattice, struct dialect dialect, struct token token)
{
    struct sign sign;
    for (int at = token.start, length; at < token.end; at += length)
        if (!(length = sign_at(lattice, dialect, at, token.end, &sign)))
            return false;
    return true;
}

static void add_signs(struct lattice *lattice, struct dialect dialect, struct token token,
                      int start, bool is_guess)
{
    struct sign sign;
    int length = sign_at(lattice, dialect, start, token.end, &sign);
    struct edge edge = {start, start + length, .languages = EVERY_LANGUAGE, .is_guess = is_guess,
                        .is_notation = true};
    static const uint8_t kinds[SIGN_ZERO + 1] = {[SIGN_LETTER] = SENSE_FILE,
                                                 [SIGN_RANK] = SENSE_RANK,
                                                 [SIGN_TAKES] = SENSE_TAKES,
                                                 [SIGN_BECOMES] = SENSE_BECOMES,
                                                 [SIGN_EN_PASSANT] = SENSE_EN_PASSANT};
    if (length == 0 || !kinds[sign.kind])
        return;
    bool is_square = sign.value >= 0 && edge.end == token.end && is_digit(lattice, edge.end);
    edge.is_piece_and_file = sign.pieces && sign.value >= 0 && !is_square;
    for (unsigned left = is_square ? 0 : sign.pieces; left; left &= left - 1) {
        edge.senses[0] = (struct sense){SENSE_PIECE, (uint8_t)__builtin_ctz(left)};
        add(lattice, edge);
    }
    edge.senses[0] = (struct sense){kinds[sign.kind], (uint8_t)sign.value};
    if (sign.value >= 0)
        add(lattice, edge);
}

/* "pleeease" and "goooo": each letter typed three times or more is kept once, or else twice. */
static void add_drawn_out(struct lattice *lattice, struct token token)
{
    const int32_t *typed = lattice->spelling.characters;
    for (int most = 1; most <= 2; most++) {
        int32_t word[MAX_TYPED_CHARACTERS];
        int length = 0;
        for (int at = token.start, run; at < token.end; at += run) {
            for (run = 1; at + run < token.end && typed[at + run] == typed[at];)
                run++;
            for (int i = 0; i < (run > 2 ? most : run); i++)
                word[length++] = typed[at];
        }
        for (const struct entry *entry = NULL;
             length < token.end - token.start && (entry = vocabulary_find(word, length, entry));)
            if (entry->senses[0].kind != SENSE_CASTLE) /* "oooo" is no "oo" */
                add(lattice, edge_of(entry, token.start, token.end));
    }
}

static void add_misspellings(struct lattice *lattice, struct dialect dialect, struct token token)
{
    struct near_miss misses[8];
    int length = token.end - token.start;
    int count = vocabulary_near(lattice->spelling.characters + token.start, length,
                                1U << ENGLISH | 1U << dialect.words, misses, 8);
    for (int i = 0; i < count; i++) {
        struct edge edge = edge_of(misses[i].entry, token.start, token.end);
        edge.is_guess = !misses[i].is_slip || length < LONG_WORD;
        add(lattice, edge);
    }
}

static bool has_edge(const struct lattice *lattice, struct token token)
{
    for (int i = lattice->count - 1; i >= 0 && lattice->edges[i].start == token.start; i--)
        if (lattice->edges[i].end == token.end)
            return true;
    return false;
}

/* An emoji that means nothing is decoration, and so may any be that ends the text. */
static void add_decoration(struct lattice *lattice, struct token token)
{
    const struct edge *last = has_edge(lattice, token) ? &lattice->edges[lattice->count - 1] : NULL;
    bool is_at_end = true;
    for (int at = token.end; at < lattice->spelling.length; at++)
        is_at_end &= typed_is_emoji(lattice->spelling.characters[at]);
    if (!last || (is_at_end && !last->is_notation && last->senses[0].kind < SENSE_AND))
        add(lattice, (struct edge){
                         token.start, token.end, {{SENSE_PLEASE, 0}}, .languages = EVERY_LANGUAGE});
}

static void add_token(struct lattice *lattice, struct dialect dialect, struct token token)
{
    int length = token.end - token.start;
    bool has_mark = length == SHORT_TOKEN && ascii_at(lattice, token.start + 1) == 'x';
    bool may_be_signs = length == 1 || token.touches_digit || has_mark;
    /* "be4" is a bishop's move and "e2" a square, though "be" and "2" are words when alone. */
    bool is_notation = (token.touches_digit || has_mark) && length <= SHORT_TOKEN &&
                       !is_digit(lattice, token.start) && is_all_signs(lattice, dialect, token);
    bool is_rank = is_digit(lattice, token.start) && token.start > 0 &&
                   !lattice->spelling.places[token.start].follows_gap &&
                   ascii_at(lattice, token.start - 1) != '0';
    bool is_latin = lattice->spelling.characters[token.start] < 0x80;
    if (!is_rank || ascii_at(lattice, token.start) == '0')
        add_whole_words(lattice, token.start, is_notation && is_latin ? 3 : 1); /* "b4 you" */
    if (!may_be_signs && length >= SHORT_TOKEN && !has_edge(lattice, token))
        add_drawn_out(lattice, token);
    if (!may_be_signs && length >= SHORT_TOKEN && !has_edge(lattice, token))
        add_misspellings(lattice, dialect, token);
    bool is_word = has_edge(lattice, token);
    for (int at = token.start; at < token.end && (!is_word || length == 1 || is_notation); at++) {
        if (may_be_signs) /* "в 4" is as likely a time of day */
            add_signs(lattice, dialect, token, at,
                      is_word && !token.touches_digit && !is_digit(lattice, at));
        if (!is_notation && length > 1)
            add_inner_words(lattice, token, at);
    }
    if (typed_is_emoji(lattice->spelling.characters[token.start]))
        add_decoration(lattice, token);
}

bool lattice_build(const struct typed_text *text, struct dialect dialect, struct lattice *out)
{
    bool is_reached[MAX_TYPED_CHARACTERS + 1] = {true};
    out->text = text;
    out->count = 0;
    typed_text_spell(text, &out->spelling);
    for (int at = 0; at < out->spelling.length;) {
        struct token token = token_at(out, at);
        int first = out->count;
        if (is_reached[at])
            add_token(out, dialect, token);
        for (int i = first; i < out->count; i++)
            is_reached[out->edges[i].end] |= is_reached[out->edges[i].start];
        /* It may be notation, or a move's number, which need no edge. */
        is_reached[token.end] |= is_reached[at] && token.end - at <= SHORT_TOKEN;
        at = token.end;
    }
    return is_reached[out->spelling.length] && out->count < MAX_EDGES;
}
