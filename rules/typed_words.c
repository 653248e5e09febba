#include "rules/typed_words.h"

#include "rules/typed_lattice.h"
#include "rules/typed_parser.h"
#include "rules/typed_sentence.h"

#include <string.h>
#include <utf8proc.h>

enum { MAX_STEPS = 4000 }; /* through the lattice; a wordy move takes a few dozen */

/* A reading in some of the languages. */
struct attempt {
    const struct lattice *lattice;
    struct dialect dialect;
    unsigned languages;
    const struct edge *edges[MAX_EDGES]; /* those of its languages */
    int count, steps;
    struct sentence sentence;
    struct sayings found;
};

/* A negation silences what starts where it does, as "do I" does "do". English "no" gives way to a
 * Portuguese speaker's own. */
static bool is_silenced(const struct lattice *lattice, const struct edge *edge, unsigned languages,
                        unsigned home)
{
    for (const struct edge *no = lattice->edges; no < lattice->edges + lattice->count; no++) {
        bool gives_way = no->end == edge->end && edge->languages & home && !(no->languages & home);
        if (no->senses[0].kind == SENSE_NO && no->languages & languages &&
            no->start == edge->start && no->end >= edge->end && !gives_way)
            return true;
    }
    return false;
}

/* Whether the text has a word that is that language's and can be nothing in the `known` ones. */
static bool has_telling_word(const struct lattice *lattice, enum language language, unsigned known)
{
    const struct edge *end = lattice->edges + lattice->count;
    for (const struct edge *edge = lattice->edges; edge < end; edge++) {
        int length = edge->end - edge->start + (edge->senses[0].kind == SENSE_PIECE);
        bool is_telling =
            edge->languages >> language & 1 && edge->senses[0].kind < SENSE_NO &&
            (lattice->spelling.characters[edge->start] >= 0x80 || (length > 3 && !edge->is_guess));
        for (const struct edge *other = lattice->edges; is_telling && other < end; other++)
            is_telling = !(other->start == edge->start && other->end == edge->end &&
                           other->languages & known);
        if (is_telling)
            return true;
    }
    return false;
}

/* The longest word at that place, if it can only be a filler; else NULL. */
static const struct edge *filler_at(const struct attempt *attempt, int at)
{
    const struct edge *longest = NULL;
    for (int i = 0; i < attempt->count; i++) {
        const struct edge *edge = attempt->edges[i];
        if (edge->start == at && (!longest || edge->end > longest->end ||
                                  (edge->end == longest->end && !sense_is_filler(edge->senses[0]))))
            longest = edge;
    }
    return longest && sense_is_filler(longest->senses[0]) ? longest : NULL;
}

/* Where the fillers from there on end. Adds the bits of their kinds to *kinds. */
static int skip_fillers(const struct attempt *attempt, int at, unsigned *kinds)
{
    for (const struct edge *edge; (edge = filler_at(attempt, at)); at = edge->end)
        *kinds |= 1U << edge->senses[0].kind;
    return at;
}

/* "ok, Bxc4 please" is read exactly as "Bxc4" is. */
static void read_amid_fillers(const struct attempt *attempt, struct sayings *out)
{
    const struct spelling *spelling = &attempt->lattice->spelling;
    unsigned before = 0, after = 0;
    int start = skip_fillers(attempt, 0, &before), end = start;
    for (; end < spelling->length; end++, after = 0)
        if (spelling->places[end].starts_token &&
            skip_fillers(attempt, end, &after) == spelling->length)
            break;
    struct span core = {attempt->lattice->text, spelling->places[start].source,
                        spelling->places[end].source};
    while (core.end > core.start && core.text->ascii[core.end - 1] == 0x7f &&
           core.end - 1 > spelling->places[end - 1].source)
        core.end--; /* another script's comma */
    typed_parse(core, attempt->dialect, out);
    struct edge square = {start, start + 2, .languages = 0};
    if (before >> SENSE_CHECK & 1 || !(before | after) || /* "check b4" is "look at b4" */
        is_silenced(attempt->lattice, &square, attempt->languages, 0))
        *out = (struct sayings){0};
    for (int i = 0; i < out->count; i++)
        out->items[i].is_order &= !((before | after) & (1U << SENSE_ASIDE | 1U << SENSE_AND));
}

static void walk(struct attempt *attempt, int at);

/* Goes on from the sense at that index of an edge. */
static void follow(struct attempt *attempt, const struct edge *edge, int index)
{
    const struct lattice *lattice = attempt->lattice;
    struct sentence *sentence = &attempt->sentence;
    if (index == MAX_SENSES || edge->senses[index].kind == SENSE_NONE) {
        walk(attempt, edge->end);
        return;
    }
    if (sentence->count == MAX_TERMS)
        return;
    int32_t first = lattice->text->characters[lattice->spelling.places[edge->start].source];
    struct term *term = &sentence->terms[sentence->count++];
    *term = (struct term){.kind = edge->senses[index].kind,
                          .value = edge->senses[index].value,
                          .is_guess = edge->is_guess,
                          .is_notation = edge->is_notation,
                          .is_piece_and_file = edge->is_piece_and_file,
                          .is_capital = utf8proc_isupper(first),
                          .is_emoji = typed_is_emoji(first),
                          .continues_word = index > 0,
                          .has_dash_after = lattice->spelling.places[edge->end].follows_dash};
    char after = lattice->text->ascii[lattice->spelling.places[edge->end - 1].source + 1];
    if (term->kind == SENSE_HAND && edge->start == 0 && after && strchr(",.!", after))
        term->kind = SENSE_ASIDE; /* "Right, knight to d2" */
    follow(attempt, edge, index + 1);
    if (term->kind == SENSE_RANK && lattice->spelling.places[edge->start].follows_gap) {
        term->kind = SENSE_COUNT;
        follow(attempt, edge, index + 1);
    }
    sentence->count--;
}

static void walk(struct attempt *attempt, int at)
{
    if (++attempt->steps > MAX_STEPS)
        return;
    if (at == attempt->lattice->spelling.length)
        sentence_parse(&attempt->sentence, &attempt->found);
    /* Plain readings come first, and so are the ones explained if none is legal. */
    for (int guesses = 0; guesses < 2; guesses++)
        for (int i = 0; i < attempt->count; i++)
            if (attempt->edges[i]->start == at && attempt->edges[i]->is_guess == guesses)
                follow(attempt, attempt->edges[i], 0);
}

/* A number before the words is the move's, unless they need it: "2 squares with the e pawn". */
static void read_sentences(struct attempt *attempt)
{
    const struct typed_text *text = attempt->lattice->text;
    const struct spelling *spelling = &attempt->lattice->spelling;
    int source = typed_trim((struct span){text, 0, text->length}).start, start = 0;
    while (spelling->places[start].source < source)
        start++;
    if (start == 0 || !memchr(text->ascii, '.', (size_t)source))
        walk(attempt, 0);
    if (start > 0 && attempt->found.count == 0)
        walk(attempt, start);
    if (attempt->steps > MAX_STEPS)
        attempt->found.count = 0;
}

static void merge(struct sayings *into, const struct sayings *more)
{
    if (into->count == 0) {
        *into = *more;
        return;
    }
    into->is_unsure |= more->is_unsure;
    for (int i = 0; i < more->count; i++)
        sayings_add(into, &more->items[i]);
}

static bool castles(const struct sayings *sayings)
{
    return sayings->count > 0 && sayings->items[0].pattern.wings;
}

/* "castle to g1" castles, though a child's castle is a rook. */
static void prefer_castling(struct sayings *sayings)
{
    int count = 0;
    for (int i = 0; i < sayings->count; i++)
        if (sayings->items[i].pattern.wings)
            sayings->items[count++] = sayings->items[i];
    sayings->count = count > 0 ? count : sayings->count;
}

/* In "e8 👸" the emoji is no decoration. */
static void prefer_promotion(struct sayings *sayings)
{
    for (struct saying *vague = sayings->items; vague < sayings->items + sayings->count; vague++)
        for (const struct saying *other = sayings->items; other < sayings->items + sayings->count;
             other++)
            if (vague->pattern.promotion == NO_PIECE && other->pattern.promotion < KING &&
                vague->pattern.piece == other->pattern.piece &&
                vague->pattern.from == other->pattern.from &&
                vague->pattern.to == other->pattern.to && vague->victim == other->victim)
                vague->pattern.promotion = other->pattern.promotion;
}

static void read_in(const struct lattice *lattice, struct dialect dialect, unsigned languages,
                    struct sayings *out)
{
    struct attempt attempt = {.lattice = lattice, .dialect = dialect, .languages = languages};
    for (const struct edge *edge = lattice->edges; edge < lattice->edges + lattice->count; edge++)
        if (edge->languages & languages && edge->senses[0].kind < SENSE_NO &&
            !is_silenced(lattice, edge, languages, 1U << dialect.words))
            attempt.edges[attempt.count++] = edge;
    struct sayings notation;
    read_amid_fillers(&attempt, &notation);
    if (notation.count == 0 || (strchr(notation.bare, ' ') && !castles(&notation)))
        read_sentences(&attempt);
    prefer_castling(&attempt.found);
    if (typed_is_emoji(lattice->spelling.characters[lattice->spelling.length - 1]))
        prefer_promotion(&attempt.found);
    merge(out, &notation);
    merge(out, &attempt.found);
}

/* "!?" praises a move. */
static bool is_question(const struct typed_text *text)
{
    for (int at = 0; at < text->length; at++)
        if ((text->ascii[at] == '?' && (at == 0 || text->ascii[at - 1] != '!')) ||
            text->characters[at] == U'¿' || text->characters[at] == U'؟' ||
            text->characters[at] == U'❔')
            return true;
    return false;
}

/* "в 4" and "a 4" are squares, but are everyday words as well. */
static bool is_word_and_digit(const struct lattice *lattice)
{
    return lattice->count > 0 && !lattice->edges[0].is_notation &&
           lattice->edges[0].end == lattice->spelling.length - 1;
}

void typed_words_read(const struct typed_text *text, struct dialect dialect,
                      struct sayings *sayings)
{
    struct lattice lattice;
    if (castles(sayings) || !lattice_build(text, dialect, &lattice) || lattice.count == 0)
        return;
    bool is_notation = sayings->count > 0;
    for (int i = 0; i < sayings->count; i++)
        sayings->items[i].is_order &= !is_word_and_digit(&lattice);
    unsigned known = 1U << ENGLISH | 1U << dialect.words;
    read_in(&lattice, dialect, known, sayings);
    bool is_understood = sayings->count > 0;
    for (enum language other = ENGLISH; other < LANGUAGE_COUNT && !is_understood; other++)
        if (has_telling_word(&lattice, other, known))
            read_in(&lattice, dialect, known | 1U << other, sayings);
    sayings->is_unsure |= !is_notation && is_question(text);
}
