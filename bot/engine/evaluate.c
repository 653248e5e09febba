#include "bot/engine/evaluate.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/endgame.h"
#include "bot/engine/pawns.h"
#include "bot/engine/placement.h"
#include "bot/engine/score.h"
#include "rules/ending.h"

#define CENTRE_SQUARES UINT64_C(0x0000001818000000)

enum { FADE_AFTER_PLIES = 16 };

/* What the evaluation has learnt about one colour. */
struct side {
    enum colour colour;
    bitboard attacks_by[PIECE_KINDS], attacks, attacks_twice;
    bitboard king_zone;
    struct bearings bearings;
    struct tally score;
    struct tally pressure; /* on the other king */
};

static void note_attacks(struct side *us, enum piece piece, bitboard attacks)
{
    us->attacks_by[piece] |= attacks;
    us->attacks_twice |= us->attacks & attacks;
    us->attacks |= attacks;
}

static void start_side(const struct position *pos, enum colour colour, struct side *us)
{
    int king = king_square(pos, colour);
    int zone_centre = square_at(clamp(file_of(king), 1, 6), clamp(rank_of(king), 1, 6));
    bitboard pawn_steps = shift_forward(colour, pieces_of(pos, colour, PAWN));
    *us = (struct side){.colour = colour,
                        .king_zone = king_attacks(zone_centre) | square_bit(zone_centre),
                        .bearings = bearings_of(pos, colour),
                        .score.colour = colour,
                        .pressure.colour = colour};
    note_attacks(us, PAWN, shift_west(pawn_steps));
    note_attacks(us, PAWN, shift_east(pawn_steps));
    note_attacks(us, KING, king_attacks(king));
}

static void add_pieces(const struct position *pos, enum piece piece, struct side *us,
                       const struct side *them)
{
    bitboard ours = pos->by_colour[us->colour];
    bitboard useful =
        ~(ours & (pos->by_piece[PAWN] | pos->by_piece[KING])) & ~them->attacks_by[PAWN];
    /* Pieces in a battery look through each other. */
    bitboard partners = pos->by_piece[QUEEN] | (piece == ROOK ? pos->by_piece[ROOK] : 0);
    bitboard blockers = occupied_squares(pos) & ~(ours & partners);
    int kind = (int)piece, king = king_square(pos, us->colour);
    int their_king = king_square(pos, them->colour);
    int count = count_squares(ours & pos->by_piece[piece]);
    if (count == 0)
        return;

    int from_own_king = 0, from_their_king = 0, attackers = 0, zone_attacks = 0;
    FOR_EACH_SQUARE(square, pieces_of(pos, us->colour, piece)) {
        bitboard attacks = piece_attacks(piece, square, blockers);
        int mobility = smaller(count_squares(attacks & useful), 15);
        note_attacks(us, piece, attacks);
        add_placement(&us->score, us->bearings, piece, square);
        tally_add(&us->score, W_MOBILITY + 16 * (kind - KNIGHT) + mobility, 1);
        from_own_king += king_steps(square, king) - 3;
        from_their_king += king_steps(square, their_king) - 5;
        attackers += (attacks & them->king_zone) != 0;
        zone_attacks += count_squares(attacks & them->king_zone);
    }
    int pawns = count_squares(ours & pos->by_piece[PAWN]);
    tally_add(&us->score, W_WITH_PAWNS + kind, count * (pawns - 4));
    tally_add(&us->score, W_AGAINST_QUEEN + kind, pieces_of(pos, them->colour, QUEEN) ? count : 0);
    tally_add(&us->score, W_SECOND + kind, count > 1);
    tally_add(&us->score, W_FROM_OWN_KING + kind, from_own_king);
    tally_add(&us->score, W_FROM_THEIR_KING + kind, from_their_king);
    tally_add(&us->pressure, W_PRESSURE_ATTACKER + kind, attackers);
    tally_add(&us->pressure, W_PRESSURE_ATTACK + kind, zone_attacks);
}

/* How well the pieces suit the pawns. */
static void add_posts(const struct position *pos, struct side *us, const struct side *them)
{
    bitboard pawns = pieces_of(pos, us->colour, PAWN), bishops = pieces_of(pos, us->colour, BISHOP);
    bitboard knights = pieces_of(pos, us->colour, KNIGHT);
    bitboard contested = beside(ahead_of(them->colour, pieces_of(pos, them->colour, PAWN)));
    bitboard far_ranks = ahead_of(us->colour, rank_squares(relative_rank(us->colour, 2)));
    bitboard outposts = us->attacks_by[PAWN] & far_ranks & ~contested;
    tally_add(&us->score, W_OUTPOST + KNIGHT, count_squares(knights & outposts));
    tally_add(&us->score, W_OUTPOST + BISHOP, count_squares(bishops & outposts));
    bitboard vacant = outposts & ~pos->by_colour[us->colour];
    tally_add(&us->score, W_OUTPOST_IN_REACH + KNIGHT, (vacant & us->attacks_by[KNIGHT]) != 0);
    tally_add(&us->score, W_OUTPOST_IN_REACH + BISHOP, (vacant & us->attacks_by[BISHOP]) != 0);
    tally_add(&us->score, W_MINOR_BEHIND_PAWN,
              count_squares(shift_forward(us->colour, knights | bishops) & pos->by_piece[PAWN]));

    bitboard blocked = pawns & shift_forward(them->colour, occupied_squares(pos));
    tally_add(&us->score, W_BISHOP_PAIR, bishops & LIGHT_SQUARES && bishops & ~LIGHT_SQUARES);
    FOR_EACH_SQUARE(square, bishops) {
        bitboard its_colour = has_square(LIGHT_SQUARES, square) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
        tally_add(&us->score, W_BISHOP_OWN_PAWN, count_squares(pawns & its_colour));
        tally_add(&us->score, W_BISHOP_BLOCKED_PAWN, count_squares(blocked & its_colour));
        tally_add(&us->score, W_BISHOP_LONG_DIAGONAL,
                  several_squares(bishop_attacks(square, pos->by_piece[PAWN]) & CENTRE_SQUARES));
    }

    FOR_EACH_SQUARE(square, pieces_of(pos, us->colour, ROOK)) {
        bitboard in_the_way = file_squares(file_of(square)) & pos->by_piece[PAWN];
        tally_add(&us->score, in_the_way ? W_ROOK_HALF_OPEN_FILE : W_ROOK_OPEN_FILE,
                  !(in_the_way & pawns));
    }

    bitboard middle_files = file_squares(2) | file_squares(3) | file_squares(4) | file_squares(5);
    bitboard space = ahead_of(them->colour, pawns) & middle_files & ~them->attacks_by[PAWN];
    tally_add(&us->score, W_SPACE, count_squares(space));
}

static void add_army(const struct position *pos, struct side *us, const struct side *them)
{
    add_pieces(pos, KNIGHT, us, them);
    add_pieces(pos, BISHOP, us, them);
    add_pieces(pos, ROOK, us, them);
    add_pieces(pos, QUEEN, us, them);
    add_posts(pos, us, them);

    unsigned rights = castling_right(us->colour, KINGSIDE) | castling_right(us->colour, QUEENSIDE);
    tally_add(&us->score, W_CASTLING_RIGHT, (pos->castling & rights) != 0);
    tally_add(&us->score, W_TEMPO, pos->turn == us->colour);
}

static void add_queen_chase(const struct position *pos, bitboard safe, struct side *us,
                            const struct side *them)
{
    FOR_EACH_SQUARE(queen, pieces_of(pos, them->colour, QUEEN)) {
        bitboard backed = safe & us->attacks_twice; /* or she would take the attacker */
        bitboard diagonal = bishop_attacks(queen, occupied_squares(pos)) & backed;
        bitboard straight = rook_attacks(queen, occupied_squares(pos)) & backed;
        tally_add(&us->score, W_QUEEN_CHASE + KNIGHT,
                  count_squares(knight_attacks(queen) & safe & us->attacks_by[KNIGHT]));
        tally_add(&us->score, W_QUEEN_CHASE + BISHOP,
                  count_squares(diagonal & us->attacks_by[BISHOP]));
        tally_add(&us->score, W_QUEEN_CHASE + ROOK, count_squares(straight & us->attacks_by[ROOK]));
    }
}

static void add_threats(const struct position *pos, struct side *us, const struct side *them)
{
    bitboard targets = pos->by_colour[them->colour] & ~pos->by_piece[KING];
    bitboard pieces = targets & ~pos->by_piece[PAWN];
    bitboard guarded = them->attacks_by[PAWN] | (them->attacks_twice & ~us->attacks_twice);
    bitboard exposed = targets & (~guarded | pos->by_piece[ROOK] | pos->by_piece[QUEEN]);
    FOR_EACH_SQUARE(square, exposed & (us->attacks_by[KNIGHT] | us->attacks_by[BISHOP]))
        tally_add(&us->score, W_THREAT_BY_MINOR + (int)piece_on(pos, square), 1);
    FOR_EACH_SQUARE(square, exposed & us->attacks_by[ROOK])
        tally_add(&us->score, W_THREAT_BY_ROOK + (int)piece_on(pos, square), 1);

    bitboard pushes = shift_forward(us->colour, pieces_of(pos, us->colour, PAWN)) &
                      ~occupied_squares(pos) & ~them->attacks_by[PAWN] &
                      (us->attacks | ~them->attacks);
    tally_add(&us->score, W_THREAT_BY_PAWN, count_squares(pieces & us->attacks_by[PAWN]));
    tally_add(&us->score, W_THREAT_BY_PAWN_PUSH,
              count_squares(pieces & beside(shift_forward(us->colour, pushes))));
    tally_add(&us->score, W_THREAT_BY_KING,
              count_squares(targets & ~guarded & us->attacks_by[KING]));
    tally_add(&us->score, W_THREAT_TO_UNDEFENDED,
              count_squares(targets & us->attacks & ~them->attacks));
    tally_add(&us->score, W_CONTESTED_SQUARE,
              count_squares(us->attacks & them->attacks & ~guarded));
    add_queen_chase(pos, ~guarded & ~pos->by_colour[us->colour], us, them);
}

static int pressure_score(int pressure)
{
    pressure = clamp(pressure, 0, MAX_PRESSURE);
    return pressure * pressure / PRESSURE_DIVISOR;
}

static void add_checks(enum piece piece, bitboard from, bitboard safe, struct side *us)
{
    bitboard checks = from & us->attacks_by[piece];
    tally_add(&us->pressure, W_PRESSURE_CHECK + (int)piece, (checks & safe) != 0);
    tally_add(&us->pressure, W_PRESSURE_UNSAFE_CHECK, (checks & ~safe) != 0);
}

static void add_pins(const struct position *pos, struct side *us, const struct side *them)
{
    int king = king_square(pos, them->colour);
    bitboard pawns = pos->by_piece[PAWN], queens = pos->by_piece[QUEEN];
    bitboard aiming = (bishop_attacks(king, pawns) & (pos->by_piece[BISHOP] | queens)) |
                      (rook_attacks(king, pawns) & (pos->by_piece[ROOK] | queens));
    FOR_EACH_SQUARE(square, aiming & pos->by_colour[us->colour])
        tally_add(&us->score, W_PIN,
                  count_squares(squares_between(king, square) & occupied_squares(pos)) == 1);
}

/* Who controls the ground around their king. */
static void add_siege(const struct position *pos, struct side *us, const struct side *them)
{
    bitboard zone = them->king_zone, flank = zone | beside(zone);
    flank |= shift_forward(them->colour, shift_forward(them->colour, flank));
    int attacks = count_squares(flank & us->attacks) + count_squares(flank & us->attacks_twice);
    bitboard flights = them->attacks_by[KING] & ~us->attacks & ~pos->by_colour[them->colour];
    tally_add(&us->score, W_FLANK_ATTACK, attacks);
    tally_add(&us->pressure, W_PRESSURE_FLANK_ATTACK, attacks);
    tally_add(&us->pressure, W_PRESSURE_FLANK_DEFENCE, count_squares(flank & them->attacks_twice));
    tally_add(&us->pressure, W_PRESSURE_COVER,
              count_squares(zone & pieces_of(pos, them->colour, PAWN)));
    tally_add(&us->pressure, W_PRESSURE_GUARD,
              count_squares(zone & (them->attacks_by[KNIGHT] | them->attacks_by[BISHOP])));
    tally_add(&us->pressure, W_PRESSURE_FLIGHT, count_squares(flights));
    bitboard closed = ahead_of(us->colour, pieces_of(pos, them->colour, PAWN));
    tally_add(&us->pressure, W_PRESSURE_OPEN_FILE,
              count_squares(zone & rank_squares(relative_rank(them->colour, 0)) & ~closed));
    tally_add(&us->pressure, W_PRESSURE_TEMPO, pos->turn == us->colour);
    tally_add(&us->pressure, W_PRESSURE_BASE, 1);
}

static void add_king_attack(const struct position *pos, struct side *us, const struct side *them)
{
    int king = king_square(pos, them->colour);
    bitboard weak = us->attacks & ~them->attacks_twice & (~them->attacks | them->attacks_by[KING]);
    bitboard safe = ~them->attacks | (weak & us->attacks_twice);
    bitboard free = ~pos->by_colour[us->colour];
    bitboard diagonal = bishop_attacks(king, occupied_squares(pos)) & free;
    bitboard straight = rook_attacks(king, occupied_squares(pos)) & free;

    add_pins(pos, us, them);
    add_siege(pos, us, them);
    add_checks(KNIGHT, knight_attacks(king) & free, safe, us);
    add_checks(BISHOP, diagonal, safe, us);
    add_checks(ROOK, straight, safe, us);
    add_checks(QUEEN, diagonal | straight, safe, us);
    tally_add(&us->pressure, W_PRESSURE_WEAK_SQUARE, count_squares(weak & them->king_zone));
    tally_add(&us->pressure, W_PRESSURE_OPEN_LINE,
              count_squares((diagonal | straight) & ~occupied_squares(pos)));
    tally_add(&us->pressure, W_PRESSURE_NO_QUEEN, !pieces_of(pos, us->colour, QUEEN));

    tapered pressure = us->pressure.sum;
    us->score.sum +=
        TAPER(pressure_score(tapered_middle(pressure)), pressure_score(tapered_end(pressure)));
    us->score.ours += us->pressure.ours;
    us->score.theirs += us->pressure.theirs;
}

TALLY_ROOT static int weigh_for_white(const struct position *pos, struct evaluation_cache *cache)
{
    struct side white, black;
    start_side(pos, WHITE, &white);
    start_side(pos, BLACK, &black);
    add_army(pos, &white, &black);
    add_army(pos, &black, &white);

    /* The rest needs the attacks of both sides. */
    add_threats(pos, &white, &black);
    add_threats(pos, &black, &white);
    add_king_attack(pos, &white, &black);
    add_king_attack(pos, &black, &white);
    const bitboard unsafe[2] = {black.attacks & ~white.attacks, white.attacks & ~black.attacks};
    struct tally pawns[2];
    pawns_evaluate(pos, unsafe, cache ? &cache->pawns : NULL, pawns);
    tally_join(&white.score, &pawns[WHITE]);
    tally_join(&black.score, &pawns[BLACK]);
    tapered lead = white.score.sum - black.score.sum;
#ifndef TALLY_COUNTED
    const stirs stirred[2] = {white.score.ours + black.score.theirs,
                              black.score.ours + white.score.theirs};
    lead += (pos->turn == WHITE ? 1 : -1) *
            network_lead(pos, stirred, cache ? &cache->network : &(struct network_cache){0});
#endif

    int phase = evaluate_phase(pos);
    return (tapered_middle(lead) * phase + tapered_end(lead) * (FULL_PHASE - phase)) / FULL_PHASE;
}

TALLY_ROOT WITH_BIT_INSTRUCTIONS static int weigh_quickly(const struct position *pos,
                                                          struct evaluation_cache *cache)
{
    return weigh_for_white(pos, cache);
}

int evaluate_fade(const struct position *pos, int score)
{
    if (!several_squares(pos->by_colour[WHITE]) || !several_squares(pos->by_colour[BLACK]))
        return score; /* it would drown the small steps by which a bare king is driven */
    int idle = clamp(pos->quiet_plies - FADE_AFTER_PLIES, 0, FIFTY_MOVE_PLIES);
    return score - score * idle / (2 * FIFTY_MOVE_PLIES);
}

int evaluate_with(const struct position *pos, struct evaluation_cache *cache)
{
    int score;
    if (endgame_is_king_hunt(pos, WHITE)) {
        score = endgame_king_hunt_score(pos, WHITE);
    } else if (endgame_is_king_hunt(pos, BLACK)) {
        score = -endgame_king_hunt_score(pos, BLACK);
    } else {
        score = cpu_has_bit_instructions ? weigh_quickly(pos, cache) : weigh_for_white(pos, cache);
        score = score * endgame_scale(pos, score > 0 ? WHITE : BLACK) / FULL_SCALE;
    }
    score = clamp(score, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
    return pos->turn == WHITE ? score : -score;
}
