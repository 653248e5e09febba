/* tests/bench/people.h - the games of data/human-games, from standard input.
 * A line has both ratings, the time control, the result and UCI moves, between tabs. One game in
 * ten, chosen by its moves alone, is held out from the policy's training.
 *     int count;
 *     struct human_game *games = people_read(FOR_TRAINING, &count); */
#ifndef TESTS_BENCH_PEOPLE_H
#define TESTS_BENCH_PEOPLE_H

#include "rules/record.h"

enum part { FOR_TRAINING, HELD_OUT };

struct human_game {
    struct record record;
    int ratings[2];
};

/* Stops the program at a line that is neither a heading nor a game, or if the part is empty. */
struct human_game *people_read(enum part part, int *count);
void people_free(struct human_game *games, int count);

/* The first `plies` moves. The result borrows them, and is not to be freed or played on. */
struct record people_game_at(const struct human_game *game, int plies);

#endif
