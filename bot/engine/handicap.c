#include "bot/engine/handicap.h"

#include "bot/engine/arithmetic.h"

enum purpose { FOR_TASTE, FOR_OVERSIGHT };

uint64_t handicap_mix(uint64_t value)
{
    value += 0x9e3779b97f4a7c15; /* SplitMix64 */
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

static int roll(const struct handicap *handicap, struct move move, enum purpose purpose, int sides)
{
    uint64_t mixed = handicap_mix(handicap->salt ^ move.bits ^ (uint64_t)purpose << 16);
    return (int)(mixed % (uint64_t)sides);
}

int handicap_bonus(const struct handicap *handicap, const struct position *pos, struct move move)
{
    /* The king never moves on a whim: its steps get the average bonus. */
    if (piece_on(pos, move_from(move)) == KING && move_kind(move) != MOVE_CASTLING)
        return handicap->taste / 2;
    return roll(handicap, move, FOR_TASTE, handicap->taste + 1);
}

bool handicap_overlooks(const struct handicap *handicap, struct move move)
{
    bool one_step = king_steps(move_from(move), move_to(move)) == 1;
    return roll(handicap, move, FOR_OVERSIGHT, one_step ? 200 : 100) < handicap->oversight_percent;
}
