/* tests/bench/difficulty.h - a model of how hard a puzzle is, fitted to puzzles that have ratings.
 * It is a small network over the shape of the solution, its themes, and how readily the policy of
 * bot/engine/ plays its moves. The same examples give the same model.
 *     difficulty_fit(&model, examples, count);
 *     double rating = difficulty_rating(&model, &clues); */
#ifndef TESTS_BENCH_DIFFICULTY_H
#define TESTS_BENCH_DIFFICULTY_H

#include "rules/record.h"

enum { CLUE_LIMIT = 48, DIFFICULTY_UNITS = 24 };

/* Each is of the order of 1. */
struct clues {
    int count;
    double values[CLUE_LIMIT];
};

struct example {
    struct clues clues;
    double rating;
};

struct difficulty {
    double inputs[DIFFICULTY_UNITS][CLUE_LIMIT], outputs[DIFFICULTY_UNITS];
};

/* The record's first move is the opponent's, and at least one more follows. */
struct clues clues_of(const struct record *puzzle);

void difficulty_fit(struct difficulty *model, const struct example *examples, int count);
double difficulty_rating(const struct difficulty *model, const struct clues *clues);

#endif
