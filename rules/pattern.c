#include "rules/pattern.h"

static bool fits_move(const struct pattern *pattern, const struct position *pos, struct move move)
{
    if (pattern->wings)
        return move_kind(move) == MOVE_CASTLING && pattern->wings >> castling_wing(move) & 1;
    return has_square(pattern->from, move_from(move)) && has_square(pattern->to, move_to(move)) &&
           (pattern->piece == NO_PIECE || pattern->piece == piece_on(pos, move_from(move))) &&
           (pattern->promotion == NO_PIECE || pattern->promotion == move_promotion(move));
}

void pattern_match(const struct pattern *pattern, const struct position *pos,
                   const struct move_list *list, struct move_list *fits)
{
    for (int i = 0; i < list->count; i++)
        if (fits_move(pattern, pos, list->moves[i]) && !moves_contain(fits, list->moves[i]))
            fits->moves[fits->count++] = list->moves[i];
}

static bitboard reach(const struct position *pos, int from)
{
    if (piece_on(pos, from) != PAWN)
        return piece_attacks(piece_on(pos, from), from, 0);
    bitboard step = shift_forward(pos->turn, square_bit(from));
    return pawn_attacks(pos->turn, from) | step |
           shift_forward(pos->turn, step & rank_squares(relative_rank(pos->turn, 2)));
}

bitboard pattern_aiming(const struct pattern *pattern, const struct position *pos)
{
    bitboard aiming = 0;
    FOR_EACH_SQUARE(from, pattern->from & pos->by_colour[pos->turn])
        if ((pattern->piece == NO_PIECE || pattern->piece == piece_on(pos, from)) &&
            reach(pos, from) & pattern->to)
            aiming |= square_bit(from);
    return aiming;
}
