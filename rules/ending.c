#include "rules/ending.h"

#include "rules/moves.h"

bool material_is_insufficient(const struct position *pos)
{
    bitboard men = occupied_squares(pos) & ~pos->by_piece[KING];
    if (men == pos->by_piece[BISHOP])
        return !(men & LIGHT_SQUARES) || !(men & ~LIGHT_SQUARES);
    return men == pos->by_piece[KNIGHT] && !several_squares(men);
}

enum ending ending_of(const struct position *pos)
{
    if (moves_count_legal(pos) == 0)
        return position_checkers(pos) ? ENDING_CHECKMATE : ENDING_STALEMATE;
    if (material_is_insufficient(pos))
        return ENDING_INSUFFICIENT_MATERIAL;
    return pos->quiet_plies >= FIFTY_MOVE_PLIES ? ENDING_FIFTY_MOVES : ENDING_NONE;
}

/* A lone minor piece mates only a king that its own men hem in. A queen cannot do that against a
 * knight, and only a man on the other colour that cannot interpose can against bishops. */
bool material_could_mate(const struct position *pos, enum colour side)
{
    const bitboard *kinds = pos->by_piece;
    bitboard own = pos->by_colour[side] & ~kinds[KING];
    if (!own)
        return false;
    if (own == (own & kinds[KNIGHT]) && !several_squares(own))
        return pos->by_colour[opposite(side)] & ~kinds[KING] & ~kinds[QUEEN];
    if (own == (own & kinds[BISHOP]))
        return kinds[PAWN] || kinds[KNIGHT] ||
               ((kinds[BISHOP] & LIGHT_SQUARES) && (kinds[BISHOP] & ~LIGHT_SQUARES));
    return true;
}
