/* bot/engine/exchange.h - static exchange evaluation: what a move wins or loses on its square if
 * both sides take there with their cheapest piece for as long as that pays. Pins are ignored.
 *     bool loses_material = exchange_gain(&pos, move) < 0; */
#ifndef BOT_ENGINE_EXCHANGE_H
#define BOT_ENGINE_EXCHANGE_H

#include "rules/position.h"

/* Round values, apart from the evaluation's weights. A king and NO_PIECE count nothing. */
static inline int exchange_value(enum piece piece)
{
    static const int values[NO_PIECE + 1] = {100, 325, 325, 500, 975};
    return values[piece];
}

/* What a move gains before any reply, by capture and promotion. */
static inline int exchange_first_gain(const struct position *pos, struct move move)
{
    int gain = exchange_value(move_captures(pos, move));
    if (move_kind(move) == MOVE_PROMOTION)
        gain += exchange_value(move_promotion(move)) - exchange_value(PAWN);
    return gain;
}

/* For any legal move, capture or not. */
int exchange_gain(const struct position *pos, struct move move);

/* Whether the gain is below -`allowance`, which is often plain without playing the exchange. */
static inline bool exchange_loses(const struct position *pos, struct move move, int allowance)
{
    int at_worst =
        exchange_value(move_captures(pos, move)) - exchange_value(piece_on(pos, move_from(move)));
    return at_worst < -allowance && exchange_gain(pos, move) < -allowance;
}

#endif
