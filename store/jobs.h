/* store/jobs.h - slow work that waits for a child process. A job stays until its result has been
 * handled, so a crash only runs it again. */
#ifndef STORE_JOBS_H
#define STORE_JOBS_H

#include "store/games.h"

struct job {
    int64_t id, game;
    int64_t revision; /* the game's, when the job was made; a result for another is stale */
    int64_t seed;
};

struct job_list {
    struct job *jobs;
    int count;
};

/* Asks for the computer's move in the game as it stands. */
void job_add_move(struct store *store, const struct game *game, int64_t seed);

/* The first `limit` jobs, most urgent first. */
struct job_list jobs_waiting(struct store *store, int limit);

void job_remove(struct store *store, int64_t id);

#endif
