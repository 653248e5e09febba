#include "bot/engine/endgame.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/exchange.h"

enum {
    /* Above any ordinary score with the same material, so that trading into a hunt is welcome. */
    HUNT_BONUS = 1500,
    HUNT_PER_PAWN_RANK = 20,
    HUNT_PER_STEP_TO_EDGE = 20,
    HUNT_PER_STEP_TO_CORNER = 60,
    HUNT_PER_STEP_BETWEEN_KINGS = 12,
    SCALE_PER_PAWN = 8,
};

static int piece_material(const struct position *pos, enum colour colour)
{
    int total = 0;
    FOR_EACH_SQUARE(square, pos->by_colour[colour] & ~(pos->by_piece[PAWN] | pos->by_piece[KING]))
        total += exchange_value(piece_on(pos, square));
    return total;
}

static bool on_both_colours(bitboard set)
{
    return set & LIGHT_SQUARES && set & ~LIGHT_SQUARES;
}

static bool has_major_piece(const struct position *pos, enum colour colour)
{
    return pieces_of(pos, colour, QUEEN) || pieces_of(pos, colour, ROOK);
}

bool endgame_is_king_hunt(const struct position *pos, enum colour strong)
{
    if (several_squares(pos->by_colour[opposite(strong)]))
        return false;
    bitboard bishops = pieces_of(pos, strong, BISHOP);
    return has_major_piece(pos, strong) || on_both_colours(bishops) ||
           (bishops && pieces_of(pos, strong, KNIGHT));
}

int endgame_king_hunt_score(const struct position *pos, enum colour strong)
{
    int hunter = king_square(pos, strong), prey = king_square(pos, opposite(strong));
    int file = file_of(prey), rank = rank_of(prey);
    int score = HUNT_BONUS + piece_material(pos, strong);
    FOR_EACH_SQUARE(square, pieces_of(pos, strong, PAWN))
        score += exchange_value(PAWN) + HUNT_PER_PAWN_RANK * relative_rank(strong, rank_of(square));

    score -= HUNT_PER_STEP_TO_EDGE * (from_edge(file) + from_edge(rank));
    score -=
        HUNT_PER_STEP_BETWEEN_KINGS * (abs(file - file_of(hunter)) + abs(rank - rank_of(hunter)));

    /* Bishop and knight mate only in a corner of the bishop's colour. */
    bitboard bishops = pieces_of(pos, strong, BISHOP);
    if (!has_major_piece(pos, strong) && !on_both_colours(bishops)) {
        int from_safe_diagonal = abs(bishops & LIGHT_SQUARES ? file - rank : file + rank - 7);
        score += HUNT_PER_STEP_TO_CORNER * (from_safe_diagonal - 7);
    }
    return score;
}

/* Rook pawns cannot drive a king from their corner, even with a bishop of the other colour. */
static bool is_corner_fortress(const struct position *pos, enum colour strong)
{
    bitboard pawns = pieces_of(pos, strong, PAWN);
    int file = file_of(first_square(pawns));
    if (from_edge(file) != 0 || pawns & ~file_squares(file))
        return false;
    int corner = square_at(file, relative_rank(strong, 7));
    bitboard other_colour = has_square(LIGHT_SQUARES, corner) ? ~LIGHT_SQUARES : LIGHT_SQUARES;
    bitboard helpless = pawns | pos->by_piece[KING] | (pos->by_piece[BISHOP] & other_colour);
    return !(pos->by_colour[strong] & ~helpless) &&
           king_steps(king_square(pos, opposite(strong)), corner) <= 1;
}

static bool only_opposite_bishops(const struct position *pos)
{
    bitboard pieces = occupied_squares(pos) & ~(pos->by_piece[PAWN] | pos->by_piece[KING]);
    return pieces == pos->by_piece[BISHOP] && count_squares(pieces) == 2 &&
           on_both_colours(pieces) && pieces_of(pos, WHITE, BISHOP) &&
           pieces_of(pos, BLACK, BISHOP);
}

static int pawnless_scale(const struct position *pos, enum colour strong)
{
    int material = piece_material(pos, strong);
    bool only_knights = !(pos->by_colour[strong] & ~(pos->by_piece[KNIGHT] | pos->by_piece[KING]));
    if (material <= exchange_value(BISHOP))
        return 0;
    if (only_knights && material <= 2 * exchange_value(KNIGHT))
        return FULL_SCALE / 16;
    bool too_close = material - piece_material(pos, opposite(strong)) <= exchange_value(BISHOP);
    return too_close ? FULL_SCALE / 6 : FULL_SCALE;
}

int endgame_scale(const struct position *pos, enum colour strong)
{
    if (!pieces_of(pos, strong, PAWN))
        return pawnless_scale(pos, strong);
    if (is_corner_fortress(pos, strong))
        return 0;
    int pawns = count_squares(pieces_of(pos, strong, PAWN));
    if (only_opposite_bishops(pos))
        return smaller(FULL_SCALE / 4 + SCALE_PER_PAWN / 2 * pawns, FULL_SCALE);
    if (pawns > 3)
        return FULL_SCALE;
    /* Between even pieces, the fewer the pawns, the likelier they are all to be traded. */
    int defenders = piece_material(pos, opposite(strong));
    bool even = defenders > 0 && piece_material(pos, strong) <= defenders;
    return even ? FULL_SCALE - SCALE_PER_PAWN * (4 - pawns) : FULL_SCALE;
}
