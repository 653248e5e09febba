#include "rules/typed_sentence.h"

#include <stdlib.h>

#define END_RANKS (rank_squares(0) | rank_squares(7))
#define KINGSIDE_HOMES UINT64_C(0xe0000000000000e0) /* f, g and h on the end ranks */

/* One way to give a clause's nouns their roles. Any of them may be NULL. */
struct roles {
    const struct clause *clause;
    const struct term *takes; /* the verb, or else "en passant" */
    const struct noun *mover, *victim, *promotion, *origin, *target;
    struct saying saying; /* what holds whatever the roles */
    struct sayings *out;
};

static enum piece piece_of(const struct noun *noun)
{
    return noun ? (enum piece)noun->term->value : NO_PIECE;
}

static bool is_square(const struct noun *noun)
{
    return noun && noun->shape == A_SQUARE;
}

static bool lies_between(const struct term *term, const struct noun *a, const struct noun *b)
{
    return term && a && b && (a->term < term) != (b->term < term);
}

/* "king's pawn", and "king's knight" while it is still at home. */
static bitboard wing_squares(enum piece piece, int wing)
{
    if (wing == NOT_SAID)
        return ALL_SQUARES;
    if (piece == PAWN)
        return file_squares(wing == KINGSIDE ? 4 : 3);
    return wing == KINGSIDE ? KINGSIDE_HOMES : KINGSIDE_HOMES >> 5;
}

static struct adjectives adjectives_of(const struct clause *clause, const struct noun *mover)
{
    struct adjectives own = mover ? mover->adjectives : clause->loose;
    return (struct adjectives){own.colour != NOT_SAID ? own.colour : clause->loose.colour,
                               own.wing != NOT_SAID ? own.wing : clause->loose.wing,
                               own.hand != NOT_SAID ? own.hand : clause->loose.hand};
}

static void describe(struct saying *saying, struct adjectives adjectives)
{
    saying->colour = adjectives.colour == NOT_SAID ? ANY_COLOUR : adjectives.colour;
    saying->hand = adjectives.hand == NOT_SAID ? EITHER_HAND
                   : adjectives.hand == 0      ? LEFT_HAND
                                               : RIGHT_HAND;
}

/* "e pawn two squares", "king forward". Returns whether the words for that make sense. */
static bool count_steps(const struct roles *roles, struct saying *saying)
{
    const struct term *count = roles->clause->first[SENSE_COUNT];
    const struct term *forward = roles->clause->first[SENSE_FORWARD];
    if (!count) {
        if (roles->target) {
            saying->steps = roles->target->shape == A_RANK ? ANY_STEPS : 0;
            return true;
        }
        saying->steps = forward ? ANY_STEPS : 0;
        return !saying->steps || (!forward->is_guess && (roles->mover || is_square(roles->origin)));
    }
    saying->steps = count->value + 1;
    bool has_unit = roles->clause->first[SENSE_SQUARE];
    if (forward)
        return roles->mover || roles->origin;
    if (!roles->mover && is_square(roles->origin) && has_unit)
        saying->pattern.piece = PAWN;
    return saying->pattern.piece == PAWN &&
           (has_unit || (roles->mover && count->value < 2 && count > roles->mover->term));
}

/* Whether so much is said that it is a move. A square alone becomes a pawn's step. */
static bool is_complete(const struct roles *roles, struct saying *saying)
{
    const struct clause *clause = roles->clause;
    const struct noun *mover = roles->mover, *origin = roles->origin, *target = roles->target;
    if (!target)
        return saying->en_passant || saying->steps || clause->first[SENSE_BECOMES] ||
               (roles->promotion && mover) || (roles->takes && (mover || origin || roles->victim));
    int file = file_of(first_square(target->squares));
    int files_apart = origin ? abs(file_of(first_square(origin->squares)) - file) : 0;
    if (target->shape == A_RANK) /* "e pawn to the fourth rank" */
        return piece_of(mover) == PAWN && target->mark == SENSE_TO && ~saying->pattern.from;
    if (target->shape == A_FILE) /* "e takes d", "take the d pawn" */
        return roles->takes &&
               (roles->victim || (saying->pattern.piece == PAWN && (!origin || files_apart == 1)));
    if (mover || roles->takes || is_square(origin))
        return true;
    if (origin) /* "e to e4", "e d5" */
        return files_apart == 1 || (files_apart == 0 && target->mark == SENSE_TO);
    saying->pattern.piece = PAWN;
    saying->pattern.from = file_squares(file);
    /* "to b4" and "the e4" are scraps of talk. */
    return clause->first[SENSE_PLAY] || clause->first[SENSE_FORWARD] || roles->promotion ||
           clause->first[SENSE_BECOMES] || (!target->mark && !clause->first[SENSE_THE]);
}

/* "knight on f3" and "the f3 knight" may only point at it. */
static bool is_order(const struct roles *roles, const struct saying *saying)
{
    const struct noun *mover = roles->mover, *target = roles->target;
    if (!mover && saying->hand != EITHER_HAND) /* "e4, right" */
        return false;
    if (!is_square(target))
        return is_square(roles->origin) || (saying->steps > 0 && ~saying->pattern.from);
    return !mover || roles->origin || roles->takes || roles->clause->first[SENSE_PLAY] ||
           mover->mark == SENSE_WITH || (target->mark != SENSE_ON && mover->term < target->term);
}

static void finish(struct roles roles, const struct noun *origin, const struct noun *target)
{
    const struct clause *clause = roles.clause;
    const struct noun *mover = roles.mover, *victim = roles.victim;
    struct adjectives adjectives = adjectives_of(clause, mover);
    struct saying saying = roles.saying;
    struct pattern *pattern = &saying.pattern;
    bool promotes = roles.promotion || clause->first[SENSE_BECOMES];
    roles.origin = origin;
    roles.target = target;
    if ((!mover && (adjectives.wing != NOT_SAID || (origin && origin->shape == A_RANK))) ||
        (origin && !is_square(origin) && origin->mark == SENSE_TO) ||
        (origin && origin->shape == A_RANK && !target && !roles.takes) || /* "rook 2 forward" */
        (promotes && mover && piece_of(mover) != PAWN))
        return;
    describe(&saying, adjectives);
    saying.victim = piece_of(victim);
    pattern->piece = promotes || (!mover && origin && !is_square(origin)) ? PAWN : piece_of(mover);
    pattern->promotion = piece_of(roles.promotion);
    pattern->from = origin ? origin->squares : wing_squares(pattern->piece, adjectives.wing);
    if (pattern->piece == PAWN && !(pattern->from & wing_squares(PAWN, adjectives.wing)))
        return;
    pattern->to = target     ? target->squares
                  : promotes ? END_RANKS
                  : victim   ? wing_squares(saying.victim, victim->adjectives.wing)
                             : ALL_SQUARES;
    if (!count_steps(&roles, &saying) || !is_complete(&roles, &saying))
        return;
    saying.is_order &= is_order(&roles, &saying);
    sayings_add(roles.out, &saying);
}

static bool is_marked_as_origin(const struct noun *place)
{
    return place->mark == SENSE_FROM || place->mark == SENSE_WITH;
}

/* A square may get both roles. The board then decides, as one's own piece is on it or is not. */
static void place_one(struct roles roles, const struct noun *place)
{
    const struct clause *clause = roles.clause;
    const struct noun *mover = roles.mover, *victim = roles.victim;
    bool is_by_victim = victim && !lies_between(roles.takes, place, victim) &&
                        !(mover && lies_between(mover->term, place, victim));
    bool is_by_mover =
        !roles.takes || (mover ? !lies_between(roles.takes, place, mover) &&
                                     !(victim && lies_between(victim->term, place, mover))
                               : place->term < roles.takes);
    bool moves_on = roles.takes || clause->first[SENSE_COUNT] || clause->first[SENSE_FORWARD];
    bool promotes = roles.promotion || clause->first[SENSE_BECOMES];
    bool is_short_of_end = !is_square(place) || !(place->squares & END_RANKS);
    bool may_be_origin =
        place->mark != SENSE_TO && is_by_mover && (promotes ? is_short_of_end : moves_on);
    if (is_marked_as_origin(place) || may_be_origin)
        finish(roles, place, NULL);
    /* A file before the verb is the mover's: "e takes", "c pawn takes knight". */
    bool is_movers_file = !is_square(place) && may_be_origin && !(is_by_victim && mover);
    if (is_marked_as_origin(place) ? is_by_victim : !is_movers_file) /* "come el peón de e5" */
        finish(roles, NULL, place);
}

/* The origin comes first, but for "to f3 from g1" and "take d5 with the e pawn". */
static void place_two(struct roles roles, const struct noun *first, const struct noun *second)
{
    const struct noun *mover = roles.mover;
    bool is_mover_later = mover && mover->term > first->term;
    bool is_turned = !is_marked_as_origin(first) && !lies_between(roles.takes, first, second) &&
                     (is_marked_as_origin(second) ||
                      (is_mover_later && second->mark != SENSE_TO &&
                       (first->mark == SENSE_TO || (roles.takes && roles.takes < first->term))));
    finish(roles, is_turned ? second : first, is_turned ? first : second);
}

static void place(struct roles roles, const struct noun *mover, const struct noun *victim)
{
    const struct clause *clause = roles.clause;
    roles.mover = mover;
    roles.victim = victim;
    if (clause->place_count == 0) {
        finish(roles, NULL, NULL);
        return;
    }
    if (mover && mover->term->is_notation && !mover->term->is_emoji && mover->mark != SENSE_WITH &&
        mover->term > clause->places[0].term)
        return; /* "a4b" */
    if (clause->place_count == 1)
        place_one(roles, &clause->places[0]);
    else
        place_two(roles, &clause->places[0], &clause->places[1]);
}

static bool is_object(const struct noun *piece)
{
    return piece->mark != SENSE_NONE && piece->mark != SENSE_WITH;
}

/* Tells the mover from the victim, among the pieces that are not the promotion. */
static void cast(struct roles roles, const struct noun *promotion)
{
    const struct noun *pieces[MAX_PIECES] = {0};
    int count = 0;
    for (int i = 0; i < roles.clause->piece_count; i++)
        if (&roles.clause->pieces[i] != promotion)
            pieces[count++] = &roles.clause->pieces[i];
    const struct noun *first = pieces[0], *second = pieces[1];
    const struct term *takes = roles.takes;
    roles.promotion = promotion;
    if (!takes || count == 0) {
        if (count == 0 || (count == 1 && first->mark != SENSE_TO && first->mark != SENSE_ON))
            place(roles, first, NULL);
    } else if (count == 1) {
        bool is_before = first->term < takes;
        if (first->mark == SENSE_WITH || (!first->mark && is_before))
            place(roles, first, NULL);
        if (is_object(first) || (!first->mark && (!is_before || takes->value)))
            place(roles, NULL, first);
    } else if (count == 2) {
        bool is_in_order = first->term < takes && (second->term > takes || takes->value);
        if (second->mark == SENSE_WITH ? first->mark != SENSE_WITH
                                       : is_object(first) && !is_object(second))
            place(roles, second, first);
        else if (first->mark == SENSE_WITH || (!first->mark && (is_object(second) || is_in_order)))
            place(roles, first, second);
    }
}

/* The piece that the verb for promoting points at; NULL if there is none. */
static const struct noun *promised_piece(const struct clause *clause)
{
    const struct term *becomes = clause->first[SENSE_BECOMES];
    const struct noun *before = NULL, *after = NULL;
    for (const struct noun *piece = clause->pieces; piece < clause->pieces + clause->piece_count;
         piece++) {
        if (piece_of(piece) != PAWN && piece->term < becomes)
            before = piece;
        else if (piece_of(piece) != PAWN && !after)
            after = piece;
    }
    /* In "takes the rook and promotes" the rook is the victim. */
    bool may_precede = becomes->value || (!clause->first[SENSE_TAKES] && !becomes->is_guess);
    return after ? after : may_precede ? before : NULL;
}

static void parse_move(struct roles roles)
{
    const struct clause *clause = roles.clause;
    if (clause->first[SENSE_BECOMES] || clause->piece_count == 0) {
        cast(roles, clause->piece_count ? promised_piece(clause) : NULL);
        return;
    }
    const struct noun *last = &clause->pieces[clause->piece_count - 1];
    const struct noun *target =
        clause->place_count ? &clause->places[clause->place_count - 1] : NULL;
    bool follows_end_rank = is_square(target) && target->squares & END_RANKS &&
                            last->term > target->term &&
                            (!roles.takes || roles.takes < target->term);
    bool may_promote = piece_of(last) != PAWN &&
                       (follows_end_rank ? last->mark != SENSE_WITH
                                         : last->mark == SENSE_TO && !roles.takes &&
                                               !is_square(target) && clause->piece_count == 2);
    int before = roles.out->count;
    if (may_promote) /* "e8 queen", "pawn to queen" */
        cast(roles, last);
    /* "exd8 queen" is notation, which names no victim there. */
    if (roles.out->count == before || !roles.takes || !roles.takes->is_notation)
        cast(roles, NULL);
}

/* "castle", "long castle", "castle on the king's side", "castles to g1", "castle with the h rook".
 */
static void parse_castling(const struct clause *clause, struct saying saying, struct sayings *out)
{
    unsigned wings = clause->wings;
    bool names_rook = false, names_square = false;
    struct adjectives adjectives = clause->loose;
    for (int i = 0; i < clause->piece_count; i++) {
        enum piece piece = piece_of(&clause->pieces[i]);
        if (piece < ROOK)
            return;
        names_rook |= piece == ROOK;
        wings |= piece == QUEEN ? 1U << QUEENSIDE : 0; /* but the king is who goes, not where */
        if (piece == KING && clause->first[SENSE_SQUARE] && clause->place_count == 0)
            wings |= 1U << KINGSIDE; /* "king side" */
        adjectives = adjectives_of(clause, &clause->pieces[i]);
    }
    for (const struct noun *place = clause->places; place < clause->places + clause->place_count;
         place++) {
        int file = file_of(first_square(place->squares));
        bool is_goal = is_square(place) && (file == 2 || file == 6);
        if (place->shape == A_RANK || !(place->squares & END_RANKS) ||
            !(is_goal || (names_rook && file % 7 == 0) || (file == 4 && clause->place_count == 2)))
            return;
        wings |= file == 4 ? 0 : 1U << (file > 4 ? KINGSIDE : QUEENSIDE);
        names_square |= is_goal;
    }
    if (clause->first[SENSE_TAKES] || clause->first[SENSE_BECOMES] || clause->first[SENSE_COUNT] ||
        clause->first[SENSE_EN_PASSANT] || clause->first[SENSE_FORWARD] ||
        (clause->first[SENSE_THE] && !wings && !clause->piece_count && !clause->first[SENSE_PLAY] &&
         !clause->first[SENSE_HAND]))
        return;
    describe(&saying, adjectives);
    saying.pattern.wings = wings ? wings : 1U << KINGSIDE | 1U << QUEENSIDE;
    saying.is_order &=
        names_square || (wings && (clause->first[SENSE_PLEASE] || clause->first[SENSE_PLAY]));
    sayings_add(out, &saying);
}

void sentence_parse(const struct sentence *sentence, struct sayings *out)
{
    struct clause clause;
    if (!clause_read(sentence, &clause))
        return;
    const struct term *lead = NULL; /* the first that is no filler */
    int words = 0;
    bool has_guess = false, has_word = false;
    for (const struct term *term = sentence->terms; term < sentence->terms + sentence->count;
         term++) {
        has_word |= !term->is_notation;
        if (term->kind < SENSE_AND && !term->continues_word) {
            lead = lead ? lead : term;
            words++;
            has_guess |= term->is_guess;
        }
    }
    const struct term *const *first = clause.first;
    /* "before" alone is no b4, and "check e4" is "look at e4". */
    if (!lead || (words == 1 && has_guess) ||
        (first[SENSE_CHECK] && first[SENSE_CHECK] < lead && clause.piece_count == 0))
        return;

    struct roles roles = {&clause,
                          first[SENSE_TAKES] ? first[SENSE_TAKES] : first[SENSE_EN_PASSANT],
                          .saying = saying_any(), .out = out};
    bool is_spelt_out = clause.place_count == 2 ||
                        (clause.piece_count > 0 && (first[SENSE_TO] || first[SENSE_TAKES]));
    roles.saying.is_order = has_word && !first[SENSE_ASIDE] && (!has_guess || is_spelt_out) &&
                            !(first[SENSE_AND] && first[SENSE_AND] < lead);
    roles.saying.captures = first[SENSE_TAKES];
    roles.saying.en_passant = first[SENSE_EN_PASSANT];
    roles.saying.counts_from_own = clause.counts_from_own;
    if (lead->is_piece_and_file) {
        roles.saying.doubt = lead->kind == SENSE_PIECE ? DOUBT_AS_PIECE : DOUBT_AS_FILE;
        out->starts_with_capital = lead->is_capital;
    }
    if (first[SENSE_CASTLE])
        parse_castling(&clause, roles.saying, out);
    else if (!first[SENSE_LENGTH])
        parse_move(roles);
}
