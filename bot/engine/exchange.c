#include "bot/engine/exchange.h"

#include "bot/engine/arithmetic.h"

/* What `side` gains by taking `victim` on `square`; 0 if it cannot or had better not. */
static int best_recapture(const struct position *pos, int square, enum colour side,
                          enum piece victim, bitboard occupied)
{
    bitboard attackers = attackers_of(pos, square, side, occupied) & occupied;
    if (!attackers)
        return 0;
    enum piece cheapest = PAWN;
    while (!(attackers & pos->by_piece[cheapest]))
        cheapest++;
    occupied ^= square_bit(first_square(attackers & pos->by_piece[cheapest]));

    if (cheapest == KING) {
        bool defended = attackers_of(pos, square, opposite(side), occupied) & occupied;
        return defended ? 0 : exchange_value(victim);
    }
    int reply = best_recapture(pos, square, opposite(side), cheapest, occupied);
    return larger(exchange_value(victim) - reply, 0);
}

int exchange_gain(const struct position *pos, struct move move)
{
    int from = move_from(move), to = move_to(move);
    enum piece landed =
        move_kind(move) == MOVE_PROMOTION ? move_promotion(move) : piece_on(pos, from);
    bitboard occupied = occupied_squares(pos) ^ square_bit(from);
    if (move_kind(move) == MOVE_EN_PASSANT)
        occupied ^= square_bit(to - forward(pos->turn));
    return exchange_first_gain(pos, move) -
           best_recapture(pos, to, opposite(pos->turn), landed, occupied);
}
