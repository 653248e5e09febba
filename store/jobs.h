/* store/jobs.h - slow work that waits for a child process. A job stays until its result has been
 * handled, so a crash only runs it again. */
#ifndef STORE_JOBS_H
#define STORE_JOBS_H

#include "store/games.h"

/* These numbers are stored. */
enum job_kind {
    JOB_MOVE = 1, /* the computer's */
    JOB_HINT = 2,
    JOB_VERDICT = 3,    /* is `move` good enough to solve the puzzle? */
    JOB_REVIEW = 4,     /* one position; the next is another job, at the back of the queue */
    JOB_DRAW_OFFER = 5, /* does the computer take it? */
    JOB_ANIMATION = 6,  /* the one kind that needs no engine */
};

struct job {
    int64_t id;
    enum job_kind kind;
    int64_t game;
    int64_t revision; /* the game's, when the job was made; a result for another is stale */
    int64_t seed;
    int64_t person, chat; /* whom it is for, and where */
    const char *thread, *move;
    int ply;           /* which position a review has come to */
    int64_t remind_at; /* when to say that it is still being worked on; 0 for never */
};

struct job_list {
    struct job *jobs;
    int count;
};

/* Whether nobody's move waits for it. */
bool job_is_background(enum job_kind kind);

void job_add(struct store *store, const struct job *job);
bool job_get(struct store *store, int64_t id, struct job *out);

/* The first `limit` jobs, most urgent first, but for those of the person `except`. */
struct job_list jobs_waiting(struct store *store, int64_t except, int limit);

bool job_is_waiting_for(struct store *store, int64_t person, enum job_kind kind);

/* Whether one of the same person, kind, game and revision is stored. */
bool job_has_twin(struct store *store, const struct job *job);

void job_remove(struct store *store, int64_t id);

#endif
