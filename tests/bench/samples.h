/* tests/bench/samples.h - scored positions, reduced to how often the evaluation uses each weight.
 * A line is "FEN;score;importance", with the score for White. Positions with a check or a
 * winning capture are left out, since the search never takes their evaluation at its word.
 *     struct samples samples = {0};
 *     samples_read(&samples, stdin); */
#ifndef TESTS_BENCH_SAMPLES_H
#define TESTS_BENCH_SAMPLES_H

#include "bot/engine/weights.h"

#include <math.h>
#include <stdio.h>

/* A lead of this many hundredths of a pawn multiplies the odds by e. */
#define ODDS_SCALE 150.0

struct use {
    int16_t weight;
    int8_t times[2]; /* by colour */
};

struct sample {
    struct use *uses;
    int use_count;
    int evaluation;    /* the engine's own, for White, less the interplay */
    double middle;     /* the middlegame's share of the blend */
    double scales[2];  /* the share of its lead that each colour keeps */
    double target;     /* White's expected score, from 0 to 1 */
    double importance; /* of its error */
};

struct samples {
    struct sample *all;
    size_t count, capacity;
};

static inline double expected_score(double lead)
{
    return 1 / (1 + exp(-lead / ODDS_SCALE));
}

/* From fitting. In runs, because neighbouring samples come from one game. */
static inline bool is_held_out(size_t index)
{
    enum { RUN_LENGTH = 500 };
    return index / RUN_LENGTH % 10 == 9;
}

/* Appends to `samples`, and stops the program at a bad line. */
void samples_read(struct samples *samples, FILE *input);
void samples_free(struct samples *samples);

#endif
