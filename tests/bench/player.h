/* tests/bench/player.h - a UCI engine as a child process, "random" or scripted.h's "beginner".
 * A player is written as a shell command, then options and the arguments of `go`, between commas:
 *     "build/chatmate uci,Level=3"    "stockfish,UCI_Elo=2500,go=movetime 100"    "random"
 * An engine that ends, lacks an option, plays an illegal move or is silent for a minute stops the
 * program with a message, so that no fault can pass for a result. */
#ifndef TESTS_BENCH_PLAYER_H
#define TESTS_BENCH_PLAYER_H

#include "rules/record.h"

#include <stdio.h>
#include <sys/types.h>

struct player {
    const char *name;
    pid_t pid; /* 0 for the two that are no engines */
    FILE *commands, *answers;
    char limits[100];
    bool has_seed;
    uint64_t dice;
};

struct answer {
    struct move move;
    bool scored;
    int score; /* for the mover, as in bot/engine/score.h */
    double seconds;
};

/* Borrows `description`. */
struct player player_start(const char *description);

/* Returns the most memory that the engine held, in megabytes. */
double player_stop(struct player *player);

/* The seed goes to those two, and to an engine with a Seed option. */
void player_new_game(struct player *player, int seed);

/* For a game in which some move is legal. */
struct answer player_ask(struct player *player, const struct record *game);

#endif
