/* store/jobs.h - slow work that waits for a child process. A job stays until its result has been
 * handled, so a crash only runs it again. */
#ifndef STORE_JOBS_H
#define STORE_JOBS_H

#include "store/analysis.h"
#include "store/games.h"

/* These numbers are stored. */
enum job_kind {
    JOB_MOVE = 1, /* the computer's */
    JOB_HINT = 2,
    JOB_VERDICT = 3,    /* is `move` good enough to solve the puzzle? */
    JOB_REVIEW = 4,     /* a position at a time */
    JOB_DRAW_OFFER = 5, /* does the computer take it? */
    JOB_ANIMATION = 6,  /* the one kind that needs no engine */
    JOB_EXPLORE = 9,    /* the best move; `game` is an exploration */
};

/* Jobs wait in a line for each cost, the most urgent first. These numbers are stored too. */
enum job_lane {
    LANE_QUICK = -1, /* searches of a few milliseconds */
    LANE_DEEP = 0,   /* the other searches that a player's next step waits for */
    LANE_REVIEW = 1,
    LANE_ANIMATION = 2,
};

struct job {
    int64_t id;
    enum job_kind kind;
    bool is_quick;
    int64_t game;
    int64_t revision; /* the game's, when the job was made; a result for another is stale */
    int64_t seed;
    int64_t person, chat; /* whom it is for, and where */
    const char *thread, *move;
    int ply;           /* which position a review has come to */
    int64_t remind_at; /* when to say that it is still being worked on; 0 until its turn comes */
    enum look look;    /* that a review takes at `ply` */
};

struct job_list {
    struct job *jobs;
    int count;
};

enum job_lane job_lane(const struct job *job);

void job_add(struct store *store, const struct job *job);
bool job_get(struct store *store, int64_t id, struct job *out);

/* Stores its `ply`, `look` and `remind_at`. It keeps its place in the line. */
void job_advance(struct store *store, const struct job *job);

/* The oldest job of the most urgent lane; false if there is none at all. */
bool job_first(struct store *store, struct job *out);

/* The lane's oldest `limit` jobs, but for those of the person `except`. */
struct job_list jobs_waiting(struct store *store, enum job_lane lane, int64_t except, int limit);

int jobs_count(struct store *store, enum job_lane lane);

/* Where the person's review stands in its line, from 1; 0 if they have none. */
int job_place_of_review(struct store *store, int64_t person);

bool job_is_waiting_for(struct store *store, int64_t person, enum job_kind kind);

/* Whether one of the same person, kind, game and revision is stored. */
bool job_has_twin(struct store *store, const struct job *job);

void job_remove(struct store *store, int64_t id);

#endif
