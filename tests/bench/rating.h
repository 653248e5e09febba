/* tests/bench/rating.h - a match's score with its 95% confidence interval, and scores as Elo.
 *     struct interval score = score_interval(pairs);
 *     printf("%+.0f", elo_of(score.middle)); */
#ifndef TESTS_BENCH_RATING_H
#define TESTS_BENCH_RATING_H

#include <math.h>

enum { PAIR_OUTCOMES = 5 };

struct interval {
    double low, middle, high;
};

/* Infinite for a score of 0 or 1. */
static inline double elo_of(double score)
{
    return 400 * log10(score / (1 - score));
}

/* `pairs[n]` counts the openings whose two games brought n half-points; those two are not
 * independent, so the pair is the unit. This is Wilson's interval, for as many tosses of a coin as
 * would have the same variance, and so it keeps a width even after a clean sweep. */
static inline struct interval score_interval(const int pairs[PAIR_OUTCOMES])
{
    const double z = 1.96;
    double count = 0, sum = 0, squares = 0;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        count += pairs[outcome];
        sum += pairs[outcome] * outcome / 4.0;
        squares += pairs[outcome] * outcome * outcome / 16.0;
    }
    double mean = sum / count, variance = squares / count - mean * mean;
    double tosses = variance > 1e-9 ? (count - 1) * mean * (1 - mean) / variance : count;
    double centre = (tosses * mean + z * z / 2) / (tosses + z * z);
    double reach = z * sqrt(tosses * mean * (1 - mean) + z * z / 4) / (tosses + z * z);
    return (struct interval){fmax(centre - reach, 0), mean, fmin(centre + reach, 1)};
}

#endif
