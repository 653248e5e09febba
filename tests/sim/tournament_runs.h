/* tests/sim/tournament_runs.h - the program's runs that are tournaments, apart from the sweep. */
#ifndef TESTS_SIM_TOURNAMENT_RUNS_H
#define TESTS_SIM_TOURNAMENT_RUNS_H

#include <stdbool.h>

/* "tournaments FIRST LAST" plays each seed's tournament in calm, and again in a storm.
 * "tournament-cost" prints what a large Swiss costs its group. False for other words. */
bool run_tournaments(char **words, int count);

#endif
