#include "rules/typed.h"

#include "rules/typed_parser.h"
#include "rules/typed_words.h"
#include "rules/uci.h"

#include <string.h>

/* Whether it takes "b2" for a bishop on the second rank. */
static bool splits_square(const struct saying *saying)
{
    bitboard from = saying->pattern.from;
    return saying->doubt == DOUBT_AS_PIECE && from == rank_squares(rank_of(first_square(from)));
}

/* "B2b4" starts from b2, unless two bishops need telling apart. */
static bool is_needless(const struct position *pos, const struct saying *saying)
{
    struct pattern any_of_them = saying->pattern;
    any_of_them.from = ALL_SQUARES;
    return splits_square(saying) && !several_squares(pattern_aiming(&any_of_them, pos));
}

/* Adds the moves of `list` that fit to *fits, and returns how many there are. */
static int match(const struct position *pos, const struct saying *saying,
                 const struct move_list *list, struct move_list *fits)
{
    struct move_list found;
    found.count = 0;
    if (saying->colour == ANY_COLOUR || saying->colour == (int)pos->turn)
        pattern_match(&saying->pattern, pos, list, &found);
    int count = 0;
    for (int i = 0; i < found.count; i++) {
        if (!saying_suits(saying, pos, found.moves[i]))
            continue;
        count++;
        if (fits && !moves_contain(fits, found.moves[i]))
            fits->moves[fits->count++] = found.moves[i];
    }
    return count;
}

/* "e2e4", with anything such as a dash between the squares. */
static bool is_coordinates(const char *bare, const char *uci)
{
    size_t length = strlen(bare), rest = strlen(uci + 2);
    return length >= 2 + rest && strncmp(bare, uci, 2) == 0 &&
           strcmp(bare + length - rest, uci + 2) == 0;
}

/* A piece's capture is exact without its mark too. A pawn's is not, since "bc4" may be a bishop. */
static bool is_exact(const struct position *pos, struct move move, enum language language,
                     const char *bare)
{
    char san[LOCAL_SAN_SIZE], uci[UCI_SIZE];
    san[strcspn(san_write_in(language, pos, move, san), "+#")] = '\0';
    if (strcmp(bare, san) == 0 || is_coordinates(bare, uci_write(move, uci)))
        return true;
    char *mark = strchr(san, 'x');
    if (!mark || piece_on(pos, move_from(move)) == PAWN)
        return false;
    memmove(mark, mark + 1, strlen(mark));
    return strcmp(bare, san) == 0;
}

/* A move that only the king's safety forbids was meant sooner than one that is merely blocked. */
static int likelihood(const struct position *pos, const struct move_list *possible,
                      const struct saying *saying, bool is_capital)
{
    bool suits_case = saying->doubt == (is_capital ? DOUBT_AS_PIECE : DOUBT_AS_FILE);
    return 4 * (match(pos, saying, possible, NULL) > 0) +
           2 * (pattern_aiming(&saying->pattern, pos) != 0) +
           (suits_case && (is_capital || pattern_aiming(&saying->pattern, pos) ||
                           !several_squares(saying->pattern.from)));
}

/* Returns whether the moves in `out` fit all that was said, rather than being merely offered. */
static bool decide(const struct position *pos, const struct sayings *sayings,
                   enum language language, struct typed *out)
{
    struct move_list possible, legal;
    moves_possible(pos, &possible);
    moves_legal(pos, &legal);
    bool is_doubtful = false; /* one fit may still not be what was meant */
    int best = -1;
    out->said = sayings->items[0];
    for (const struct saying *saying = sayings->items; saying < sayings->items + sayings->count;
         saying++) {
        bool is_legal = match(pos, saying, &legal, &out->fits) > 0;
        /* A capital that could be a piece is that piece whenever one aims there, legally or not. */
        bool is_piece_meant = saying->doubt == DOUBT_AS_PIECE && sayings->starts_with_capital &&
                              !several_squares(saying->pattern.to) &&
                              pattern_aiming(&saying->pattern, pos);
        if (!is_legal && is_piece_meant && !splits_square(saying)) {
            out->fits.count = 0;
            out->said = *saying;
            break;
        }
        is_doubtful |= is_legal ? splits_square(saying)
                                : is_piece_meant || match(pos, saying, &possible, NULL) > 0;
        is_doubtful |= saying->hand != EITHER_HAND && saying->pattern.wings && pos->turn == BLACK;
        int score = likelihood(pos, &possible, saying, sayings->starts_with_capital);
        if (score > best) {
            best = score;
            out->said = *saying;
        }
    }
    for (int i = 0; i < out->fits.count; i++) {
        if (is_exact(pos, out->fits.moves[i], language, sayings->bare)) {
            out->fits.moves[0] = out->fits.moves[i];
            out->fits.count = 1;
            is_doubtful = false;
        }
    }
    if (out->fits.count > 0) {
        is_doubtful |= sayings->is_unsure;
        out->verdict = out->fits.count == 1 && !is_doubtful ? TYPED_MOVE : TYPED_AMBIGUOUS;
        return true;
    }
    /* "Nxf3" with nothing on f3 shows that the player sees another board, so it is only offered. */
    struct saying quiet = {
        .pattern = out->said.pattern, .colour = out->said.colour, .victim = NO_PIECE};
    bool names_mover = quiet.pattern.piece != NO_PIECE || !several_squares(quiet.pattern.from);
    if (names_mover && !several_squares(quiet.pattern.to) && !out->said.en_passant &&
        !out->said.steps)
        match(pos, &quiet, &legal, &out->fits);
    out->verdict = out->fits.count > 0 ? TYPED_AMBIGUOUS : TYPED_ILLEGAL;
    return false;
}

/* Notation without a space has no other reading, so the commonest moves never need the words. */
static void read_sayings(const struct typed_text *text, struct dialect dialect, struct sayings *out)
{
    typed_parse((struct span){text, 0, text->length}, dialect, out);
    if (out->count == 0 || strchr(out->bare, ' '))
        typed_words_read(text, dialect, out);
}

void utterance_read(const char *typed, struct dialect dialect, struct utterance *out)
{
    struct typed_text text;
    *out = (struct utterance){.letters = dialect.letters, .is_ascii = true};
    for (const char *next = typed; *next; next++)
        out->is_ascii &= (unsigned char)*next < 0x80;
    if (!typed_text_read(typed, strlen(typed), &text))
        return;
    for (const char *next = text.ascii; *next; next++)
        out->has_square |= square_read(next) != NO_SQUARE;
    read_sayings(&text, dialect, &out->sayings);
    bool has_own_letters = strcmp(language_letter(dialect.letters, KNIGHT), "N") != 0;
    if (dialect.letters_are_assumed && has_own_letters && out->sayings.count > 0)
        read_sayings(&text, (struct dialect){.words = dialect.words}, &out->in_english);
    for (int i = 0; i < out->sayings.count; i++)
        out->is_unmistakable |= out->sayings.items[i].is_order && !out->sayings.is_unsure;
}

/* Returns what decide does. */
static bool resolve(const struct position *pos, struct sayings parsed, enum language letters,
                    struct typed *out)
{
    struct sayings kept = parsed;
    kept.count = 0;
    out->verdict = TYPED_TALK;
    out->fits.count = 0;
    out->letters_clash = false;
    if (parsed.count == 0)
        return false;

    for (struct saying *saying = parsed.items; saying < parsed.items + parsed.count; saying++) {
        saying_place(saying, pos);
        if (parsed.count == 1 || !is_needless(pos, saying))
            kept.items[kept.count++] = *saying;
    }
    return decide(pos, kept.count ? &kept : &parsed, letters, out);
}

void utterance_match(const struct utterance *utterance, const struct position *pos,
                     struct typed *out)
{
    struct typed english;
    bool is_legal = resolve(pos, utterance->sayings, utterance->letters, out);
    if (!resolve(pos, utterance->in_english, ENGLISH, &english))
        return;
    if (!is_legal) {
        struct move_list possible;
        moves_possible(pos, &possible);
        /* Their own piece was meant after all if only a pin or a check forbids its move. */
        bool is_forbidden = match(pos, &out->said, &possible, NULL) > 0;
        /* A Cyrillic "К" only looks like the king's letter, while there is a knight to move. */
        enum piece own = out->said.pattern.piece;
        english.letters_clash = !is_forbidden && !utterance->is_ascii && own != NO_PIECE &&
                                own != english.said.pattern.piece &&
                                pos->by_piece[own] & pos->by_colour[pos->turn];
        if (is_forbidden || english.letters_clash)
            english.verdict = TYPED_AMBIGUOUS;
        *out = english;
        return;
    }
    for (int i = 0; i < english.fits.count; i++) {
        if (!moves_contain(&out->fits, english.fits.moves[i])) {
            out->fits.moves[out->fits.count++] = english.fits.moves[i];
            out->verdict = TYPED_AMBIGUOUS;
            out->letters_clash = true;
        }
    }
}

void typed_read(const struct position *pos, const char *text, enum language language,
                struct typed *out)
{
    struct utterance utterance;
    utterance_read(text, (struct dialect){.words = language, .letters = language}, &utterance);
    utterance_match(&utterance, pos, out);
}

int typed_square(const char *typed)
{
    struct typed_text text;
    struct signs signs;
    const struct sign *file = &signs.items[0], *rank = &signs.items[1];
    bool is_square = typed_text_read(typed, strlen(typed), &text) &&
                     typed_lex((struct span){&text, 0, text.length}, (struct dialect){0}, &signs) &&
                     signs.count == 2 && file->kind == SIGN_LETTER && file->value >= 0 &&
                     rank->kind == SIGN_RANK;
    return is_square ? square_at(file->value, rank->value) : NO_SQUARE;
}
