/* tests/bench/habits.h - how a player moves, apart from whether it wins. Start zeroed.
 *     habits_note(&habits, &game.now, &answer); */
#ifndef TESTS_BENCH_HABITS_H
#define TESTS_BENCH_HABITS_H

#include "tests/bench/player.h"

struct habits {
    int moves;
    int hanging;     /* moves after which an exchange wins two pawns' worth more than they took */
    int early_moves; /* up to move 15, out of check, with the other queen on the board */
    int king_walks;  /* those of them that take the king up the board, capturing nothing */
    double seconds, longest;
};

void habits_note(struct habits *habits, const struct position *before, const struct answer *answer);

/* To standard output, without a newline. */
void habits_print(const struct habits *habits);

#endif
