#include "bot/engine/evaluate.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/endgame.h"
#include "bot/engine/pawns.h"
#include "bot/engine/score.h"
#include "rules/ending.h"

enum {
    FULL_PHASE = 24,
    PRESSURE_DIVISOR = 170,
    MAX_PRESSURE = 330,
    FADE_AFTER_PLIES = 16,
};

static const int phase_of[PIECE_KINDS] = {[KNIGHT] = 1, [BISHOP] = 1, [ROOK] = 2, [QUEEN] = 4};
static const int usual_mobility[PIECE_KINDS] = {
    [KNIGHT] = 4, [BISHOP] = 5, [ROOK] = 5, [QUEEN] = 9};

/* What the evaluation has learnt about one colour. */
struct side {
    enum colour colour;
    bitboard attacks_by[PIECE_KINDS], attacks, attacks_twice;
    bitboard king_zone;
    int phase;
    struct tally score;
    struct tally pressure; /* on the other king */
};

static void note_attacks(struct side *us, enum piece piece, bitboard attacks)
{
    us->attacks_by[piece] |= attacks;
    us->attacks_twice |= us->attacks & attacks;
    us->attacks |= attacks;
}

static void start_side(const struct position *pos, enum colour colour,
                       const struct tapered *weights, struct side *us)
{
    int king = king_square(pos, colour);
    int zone_centre = square_at(clamp(file_of(king), 1, 6), clamp(rank_of(king), 1, 6));
    bitboard pawn_steps = shift_forward(colour, pieces_of(pos, colour, PAWN));
    *us = (struct side){.colour = colour,
                        .king_zone = king_attacks(zone_centre) | square_bit(zone_centre),
                        .score.weights = weights,
                        .pressure.weights = weights};
    note_attacks(us, PAWN, shift_west(pawn_steps));
    note_attacks(us, PAWN, shift_east(pawn_steps));
    note_attacks(us, KING, king_attacks(king));
}

static void add_placement(const struct position *pos, struct side *us)
{
    FOR_EACH_SQUARE(square, pos->by_colour[us->colour]) {
        int piece = (int)piece_on(pos, square);
        tally_add(&us->score, W_MATERIAL + piece, 1);
        tally_add(&us->score, W_FILE + 4 * piece + from_edge(file_of(square)), 1);
        tally_add(&us->score, W_RANK + 8 * piece + relative_rank(us->colour, rank_of(square)), 1);
        us->phase += phase_of[piece];
    }
    unsigned rights = castling_right(us->colour, KINGSIDE) | castling_right(us->colour, QUEENSIDE);
    tally_add(&us->score, W_CASTLING_RIGHT, (pos->castling & rights) != 0);
    tally_add(&us->score, W_TEMPO, pos->turn == us->colour);
}

static inline void add_activity(const struct position *pos, enum piece piece, struct side *us,
                                const struct side *them)
{
    bitboard ours = pos->by_colour[us->colour];
    bitboard useful =
        ~(ours & (pos->by_piece[PAWN] | pos->by_piece[KING])) & ~them->attacks_by[PAWN];
    /* Pieces in a battery look through each other. */
    bitboard partners = pos->by_piece[QUEEN] | (piece == ROOK ? pos->by_piece[ROOK] : 0);
    bitboard blockers = occupied_squares(pos) & ~(ours & partners);

    FOR_EACH_SQUARE(square, pieces_of(pos, us->colour, piece)) {
        bitboard attacks = piece_attacks(piece, square, blockers);
        int spare = count_squares(attacks & useful) - usual_mobility[piece];
        note_attacks(us, piece, attacks);
        tally_add(&us->score, (spare > 0 ? W_MOBILE : W_CRAMPED) + (int)piece, abs(spare));
        if (attacks & them->king_zone)
            tally_add(&us->pressure, W_PRESSURE_ATTACK + (int)piece,
                      count_squares(attacks & them->king_zone));
    }
}

static void add_pieces(const struct position *pos, struct side *us, const struct side *them)
{
    add_activity(pos, KNIGHT, us, them);
    add_activity(pos, BISHOP, us, them);
    add_activity(pos, ROOK, us, them);
    add_activity(pos, QUEEN, us, them);

    bitboard pawns = pieces_of(pos, us->colour, PAWN);
    bitboard contested = beside(ahead_of(them->colour, pieces_of(pos, them->colour, PAWN)));
    FOR_EACH_SQUARE(square, pieces_of(pos, us->colour, KNIGHT) & us->attacks_by[PAWN] & ~contested)
        tally_add(&us->score, W_KNIGHT_OUTPOST, relative_rank(us->colour, rank_of(square)) >= 3);

    bitboard bishops = pieces_of(pos, us->colour, BISHOP);
    tally_add(&us->score, W_BISHOP_PAIR, bishops & LIGHT_SQUARES && bishops & ~LIGHT_SQUARES);
    FOR_EACH_SQUARE(square, bishops) {
        bitboard its_colour = has_square(LIGHT_SQUARES, square) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
        tally_add(&us->score, W_BISHOP_OWN_PAWN, count_squares(pawns & its_colour));
    }

    FOR_EACH_SQUARE(square, pieces_of(pos, us->colour, ROOK)) {
        bitboard in_the_way = file_squares(file_of(square)) & pos->by_piece[PAWN];
        if (!(in_the_way & pawns))
            tally_add(&us->score, in_the_way ? W_ROOK_HALF_OPEN_FILE : W_ROOK_OPEN_FILE, 1);
    }
}

static void add_threats(const struct position *pos, struct side *us, const struct side *them)
{
    bitboard targets = pos->by_colour[them->colour] & ~pos->by_piece[KING];
    bitboard by_minor = us->attacks_by[KNIGHT] | us->attacks_by[BISHOP];
    bitboard outranked = (pos->by_piece[ROOK] & by_minor) |
                         (pos->by_piece[QUEEN] & (by_minor | us->attacks_by[ROOK]));
    tally_add(&us->score, W_THREAT_BY_PAWN,
              count_squares(targets & ~pos->by_piece[PAWN] & us->attacks_by[PAWN]));
    tally_add(&us->score, W_THREAT_BY_LESSER_PIECE, count_squares(targets & outranked));
    tally_add(&us->score, W_THREAT_TO_UNDEFENDED,
              count_squares(targets & us->attacks & ~them->attacks));
}

static int pressure_score(int pressure)
{
    pressure = clamp(pressure, 0, MAX_PRESSURE);
    return pressure * pressure / PRESSURE_DIVISOR;
}

static void add_king_attack(const struct position *pos, struct side *us, const struct side *them)
{
    int king = king_square(pos, them->colour);
    bitboard weak = us->attacks & ~them->attacks_twice & (~them->attacks | them->attacks_by[KING]);
    bitboard safe = ~pos->by_colour[us->colour] & (~them->attacks | (weak & us->attacks_twice));
    bitboard diagonal = bishop_attacks(king, occupied_squares(pos));
    bitboard straight = rook_attacks(king, occupied_squares(pos));
    const bitboard checks[PIECE_KINDS] = {[KNIGHT] = knight_attacks(king),
                                          [BISHOP] = diagonal,
                                          [ROOK] = straight,
                                          [QUEEN] = diagonal | straight};

    for (int piece = KNIGHT; piece <= QUEEN; piece++)
        if (checks[piece] & us->attacks_by[piece] & safe)
            tally_add(&us->pressure, W_PRESSURE_CHECK + piece, 1);
    tally_add(&us->pressure, W_PRESSURE_WEAK_SQUARE, count_squares(weak & them->king_zone));
    tally_add(&us->pressure, W_PRESSURE_NO_QUEEN, !pieces_of(pos, us->colour, QUEEN));

    us->score.sum.middle += pressure_score(us->pressure.sum.middle);
    us->score.sum.end += pressure_score(us->pressure.sum.end);
}

static int weigh_for_white(const struct position *pos, const struct tapered *weights)
{
    struct side sides[2];
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        start_side(pos, colour, weights, &sides[colour]);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        add_placement(pos, &sides[colour]);
        add_pieces(pos, &sides[colour], &sides[opposite(colour)]);
    }
    /* These need the attacks of both sides. */
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct side *us = &sides[colour], *them = &sides[opposite(colour)];
        pawns_evaluate(pos, colour, them->attacks & ~us->attacks, &us->score);
        add_threats(pos, us, them);
        add_king_attack(pos, us, them);
    }

    struct tapered white = sides[WHITE].score.sum, black = sides[BLACK].score.sum;
    int phase = smaller(sides[WHITE].phase + sides[BLACK].phase, FULL_PHASE);
    int blend =
        (white.middle - black.middle) * phase + (white.end - black.end) * (FULL_PHASE - phase);
    return blend / FULL_PHASE;
}

/* An advantage shrinks as the fifty-move draw nears, which urges its owner to make progress. */
static int fade(int score, int quiet_plies)
{
    int idle = clamp(quiet_plies - FADE_AFTER_PLIES, 0, FIFTY_MOVE_PLIES);
    return score - score * idle / (2 * FIFTY_MOVE_PLIES);
}

int evaluate(const struct position *pos, const struct tapered weights[WEIGHT_COUNT])
{
    int score;
    if (endgame_is_king_hunt(pos, WHITE)) {
        score = endgame_king_hunt_score(pos, WHITE);
    } else if (endgame_is_king_hunt(pos, BLACK)) {
        score = -endgame_king_hunt_score(pos, BLACK);
    } else {
        score = weigh_for_white(pos, weights);
        score = score * endgame_scale(pos, score > 0 ? WHITE : BLACK) / FULL_SCALE;
        score = fade(score, pos->quiet_plies);
    }
    score = clamp(score, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
    return pos->turn == WHITE ? score : -score;
}
