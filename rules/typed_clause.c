#include "rules/typed_clause.h"

static const struct adjectives no_adjectives = {NOT_SAID, NOT_SAID, NOT_SAID};

struct scan {
    const struct term *next, *end;
    struct clause *clause;
    struct noun *last;
    enum sense_kind mark; /* a preposition that waits for its noun */
    struct adjectives adjectives;
    bool is_broken_off; /* as in "e4 and e5" or "e4, sorry, e3": a further place is another move */
};

static bool comes(const struct scan *scan, int ahead, enum sense_kind kind)
{
    return scan->next + ahead < scan->end && scan->next[ahead].kind == kind;
}

static void add_noun(struct scan *scan, struct noun *slot, struct noun noun)
{
    *slot = noun;
    slot->mark = scan->mark;
    scan->mark = SENSE_NONE;
    scan->last = slot;
}

static bool add_place(struct scan *scan, struct noun place)
{
    struct clause *clause = scan->clause;
    if (clause->place_count == MAX_PLACES || scan->is_broken_off)
        return false;
    add_noun(scan, &clause->places[clause->place_count++], place);
    return true;
}

/* "to king four", "to queen's bishop three", as older books count. */
static bool read_descriptive(struct scan *scan, const struct term *piece)
{
    static const int queenside_files[PIECE_KINDS] = {
        [ROOK] = 0, [KNIGHT] = 1, [BISHOP] = 2, [QUEEN] = 3, [KING] = 4};
    int file = queenside_files[piece->value], wing = scan->adjectives.wing;
    bitboard files = piece->value >= QUEEN ? file_squares(file)
                                           : (wing != KINGSIDE ? file_squares(file) : 0) |
                                                 (wing != QUEENSIDE ? file_squares(7 - file) : 0);
    scan->adjectives = no_adjectives;
    scan->clause->counts_from_own = true;
    return add_place(scan, (struct noun){piece, .shape = A_SQUARE,
                                         .squares = files & rank_squares(scan->next++->value)});
}

static bool read_piece(struct scan *scan, const struct term *term)
{
    struct clause *clause = scan->clause;
    if (scan->mark == SENSE_TO && clause->piece_count == 1 && term->value != PAWN &&
        !term->is_notation && comes(scan, 0, SENSE_RANK) && !scan->next->is_guess)
        return read_descriptive(scan, term);
    if (comes(scan, 0, SENSE_PIECE) && scan->next->value == term->value &&
        (term->is_emoji || scan->next->is_emoji))
        return true;                                                       /* "🐴 Nf3" */
    bool is_file = term->is_piece_and_file && comes(scan, 0, SENSE_PIECE); /* "b pawn" */
    if (is_file || clause->piece_count == MAX_PIECES || scan->mark == SENSE_FROM)
        return false;
    add_noun(scan, &clause->pieces[clause->piece_count++],
             (struct noun){term, .adjectives = scan->adjectives});
    scan->adjectives = no_adjectives;
    return true;
}

static bool read_file(struct scan *scan, const struct term *term)
{
    struct noun place = {term, .shape = A_FILE, .squares = file_squares(term->value)};
    if (comes(scan, 0, SENSE_RANK)) {
        place.shape = A_SQUARE;
        place.squares &= rank_squares(scan->next++->value);
    }
    return add_place(scan, place);
}

/* "rook 2", "second rank rook". */
static bool read_rank(struct scan *scan, const struct term *term)
{
    return !term->is_guess && (scan->clause->piece_count > 0 || comes(scan, 0, SENSE_SQUARE)) &&
           add_place(scan,
                     (struct noun){term, .shape = A_RANK, .squares = rank_squares(term->value)});
}

/* It belongs to the piece after it, or else to the one before it: "caballo blanco". */
static bool read_adjective(struct scan *scan, const struct term *term)
{
    struct adjectives *owner = &scan->clause->loose;
    int ahead = comes(scan, 0, SENSE_WITH) || comes(scan, 0, SENSE_OBJECT) ||
                comes(scan, 0, SENSE_WING); /* "белым конём", "white king's pawn" */
    if (comes(scan, ahead, SENSE_PIECE))
        owner = &scan->adjectives;
    else if (scan->last && scan->last->shape == A_PIECE)
        owner = &scan->last->adjectives;
    if (owner != &scan->adjectives && !comes(scan, 0, SENSE_FILE))
        scan->mark = SENSE_NONE; /* "on the kingside" */
    int *value = term->kind == SENSE_COLOUR ? &owner->colour
                 : term->kind == SENSE_WING ? &owner->wing
                                            : &owner->hand;
    bool agrees = *value == NOT_SAID || *value == term->value;
    *value = term->value;
    return agrees;
}

static bool read_mark(struct scan *scan, const struct term *term)
{
    if (term->value) { /* a postposition */
        if (scan->last)
            scan->last->mark = term->kind;
        return scan->last;
    }
    if (term->is_guess && !comes(scan, 0, SENSE_FILE) && !comes(scan, 0, SENSE_PIECE) &&
        !comes(scan, 0, SENSE_THE) && !comes(scan, 0, SENSE_WING) && !comes(scan, 0, SENSE_ANY) &&
        !comes(scan, 0, SENSE_EN_PASSANT)) /* the "two" of "two squares" is no "to" */
        return false;
    /* A case ending may follow a preposition, as in "на пешку". */
    bool is_ending = comes(scan, 0, SENSE_PIECE) && scan->next->continues_word;
    bool is_free = scan->mark == SENSE_NONE;
    scan->mark = is_free ? term->kind : scan->mark;
    return is_free || is_ending;
}

static bool read_term(struct scan *scan, const struct term *term, const struct term *previous)
{
    struct clause *clause = scan->clause;
    bool is_first = !clause->first[term->kind];
    if (is_first)
        clause->first[term->kind] = term;
    if (term->kind == SENSE_WING || term->kind == SENSE_LENGTH)
        clause->wings |= 1U << term->value;
    switch (term->kind) {
    case SENSE_PIECE:
        return read_piece(scan, term);
    case SENSE_FILE:
        return read_file(scan, term);
    case SENSE_RANK:
        return read_rank(scan, term);
    case SENSE_COLOUR:
    case SENSE_WING:
    case SENSE_HAND:
        return read_adjective(scan, term);
    case SENSE_TO:
    case SENSE_ON:
    case SENSE_FROM:
    case SENSE_WITH:
    case SENSE_OBJECT:
        return read_mark(scan, term);
    case SENSE_COUNT: /* "на две клетки" */
        scan->mark = SENSE_NONE;
        return is_first && (!term->is_guess || comes(scan, 0, SENSE_SQUARE));
    case SENSE_EN_PASSANT:
    case SENSE_FORWARD:
        scan->mark = SENSE_NONE;
        return true;
    case SENSE_LENGTH: /* "going to castle", "в короткую сторону" */
    case SENSE_CASTLE:
        if (clause->first[SENSE_PLAY] ||
            (term->kind == SENSE_LENGTH && clause->first[SENSE_CASTLE]))
            scan->mark = SENSE_NONE;
        return true;
    case SENSE_TAKES:
    case SENSE_CHECK: /* "with check", "use the knight to take" */
    case SENSE_BECOMES:
        if (scan->mark == SENSE_WITH || (scan->mark == SENSE_TO && clause->first[SENSE_PLAY]))
            scan->mark = SENSE_NONE;
        return (is_first || term->kind != SENSE_TAKES) && scan->mark == SENSE_NONE;
    case SENSE_ANY: /* in "a-rook" and "the a rook" it is a file */
        return !term->has_dash_after && !(previous && previous->kind == SENSE_THE) &&
               (comes(scan, 0, SENSE_PIECE) || comes(scan, 0, SENSE_CASTLE) ||
                comes(scan, 0, SENSE_LENGTH) || comes(scan, 0, SENSE_WING));
    case SENSE_AND:
    case SENSE_PLEASE:
    case SENSE_ASIDE:
        scan->is_broken_off |=
            (clause->place_count > 0 || (term->kind == SENSE_ASIDE && clause->piece_count > 0)) &&
            !comes(scan, 0, SENSE_TAKES) && !comes(scan, 0, SENSE_TO) &&
            !comes(scan, 0, SENSE_PLAY);
        return true;
    case SENSE_SQUARE: /* in "दो घर" the first word is "two", not the verb */
        return !previous || previous->kind != SENSE_PLAY || comes(scan, 0, SENSE_FILE);
    case SENSE_THE:
        return scan->next < scan->end;
    default:
        return true;
    }
}

bool clause_read(const struct sentence *sentence, struct clause *out)
{
    *out = (struct clause){.loose = no_adjectives};
    struct scan scan = {sentence->terms, sentence->terms + sentence->count, out,
                        .adjectives = no_adjectives};
    for (const struct term *previous = NULL, *term; scan.next < scan.end; previous = term) {
        term = scan.next++;
        if (!read_term(&scan, term, previous))
            return false;
    }
    return scan.mark == SENSE_NONE;
}
