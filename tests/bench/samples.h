/* tests/bench/samples.h - scored positions, reduced to how often the evaluation uses each weight.
 * A line is "FEN;score;importance", with the score for White. Its writer leaves out positions
 * that call for a capture, and its reader those with a check, since the search never takes their
 * evaluation at its word.
 *     struct samples samples = {0};
 *     samples_read(&samples, stdin); */
#ifndef TESTS_BENCH_SAMPLES_H
#define TESTS_BENCH_SAMPLES_H

#include "bot/engine/network.h"

#include <math.h>
#include <stdio.h>

/* A lead of this many hundredths of a pawn multiplies the odds by e. */
#define ODDS_SCALE 150.0

struct use {
    int16_t weight;
    int8_t times[2]; /* by colour */
};

struct man {
    int16_t rows[2]; /* of the network, by the colour that sees him */
};

struct sample {
    struct use *uses;
    struct man *men; /* straight after the uses, in the same allocation */
    int use_count, man_count;
    enum colour turn;
    int evaluation;   /* the engine's own, for White, less the network */
    float middle;     /* the middlegame's share of the blend */
    float scales[2];  /* the share of its lead that each colour keeps */
    float target;     /* White's expected score, from 0 to 1 */
    float importance; /* of its error */
};

struct samples {
    struct sample *all;
    size_t count, capacity;
    bool omits_placement; /* from the uses; set it before reading */
};

static inline double expected_score(double lead)
{
    return 1 / (1 + exp(-lead / ODDS_SCALE));
}

/* From fitting. In runs, because neighbouring samples come from one game. */
static inline bool is_held_out(size_t index)
{
    enum { RUN_LENGTH = 500, RUNS_PER_HELD = 40 };
    return index / RUN_LENGTH % RUNS_PER_HELD == RUNS_PER_HELD - 1;
}

/* Appends to `samples`, and stops the program at a bad line, or if there is none. */
void samples_read(struct samples *samples, FILE *input);
void samples_free(struct samples *samples);

#endif
