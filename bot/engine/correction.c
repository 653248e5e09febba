#include "bot/engine/correction.h"

#include "bot/engine/arithmetic.h"

enum { ERROR_LIMIT = 1024, ERRORS_PER_CENTIPAWN = 20 };

/* Kinds 0 and 1 are the pieces of White and of Black, and the last is the pawns of both. */
static size_t slot(const struct position *pos, int kind)
{
    bitboard pawns = pos->by_piece[PAWN];
    bitboard men = kind <= BLACK ? pos->by_colour[kind] & ~pawns : pawns;
    return hash_squares(men, CORRECTION_BITS);
}

int corrected(const struct corrections *corrections, const struct position *pos, int evaluation)
{
    int sum = 0;
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        sum += corrections->errors[kind][pos->turn][slot(pos, kind)];
    return evaluation + sum / ERRORS_PER_CENTIPAWN;
}

void corrections_learn(struct corrections *corrections, const struct position *pos, int error,
                       int depth)
{
    int step = clamp(error * depth / 4, -ERROR_LIMIT / 4, ERROR_LIMIT / 4);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        nudge(&corrections->errors[kind][pos->turn][slot(pos, kind)], step, ERROR_LIMIT);
}
