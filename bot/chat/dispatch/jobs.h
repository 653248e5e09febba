/* bot/chat/dispatch/jobs.h - the two ends of a job: what its child process is to do, and who gets
 * the result. */
#ifndef BOT_CHAT_DISPATCH_JOBS_H
#define BOT_CHAT_DISPATCH_JOBS_H

#include "bot/chat/core/venue.h"
#include "store/jobs.h"

/* What a job asks of an engine. */
struct search {
    const char *start_fen, *moves; /* UCI, with spaces between */
    int level;
    int64_t seed;
    int nodes;            /* 0 for the level's own budget */
    bool wants_strongest; /* so the operator's engine, if there is one */
};

/* What the engine answered. The score is for the side to move, in hundredths of a pawn. */
struct finding {
    const char *move;
    int score;
    bool has_score;
    const char *sequel; /* the moves that it expects after that one, unchecked; NULL if unknown */
    bool is_built_in;   /* the engine that answered */
    int64_t took_ms;    /* the search alone, without its wait in line */
};

/* False if the job is stale and needs no search; any finding then ends it. */
bool chat_plan_search(const struct venue *venue, const struct job *job, struct scratch *scratch,
                      struct search *out);

/* Acts on the finding and removes the job, or moves a review on to its next position. Returns
 * false, and keeps the job, if the move is not legal or a score that it needs is missing. */
bool chat_handle_finding(const struct venue *venue, int64_t job_id, const struct finding *finding,
                         int64_t now);

/* Removes a job that cannot be done, and tells whoever waits for it. */
void chat_drop_job(const struct venue *venue, int64_t job_id, int64_t now);

/* For a JOB_ANIMATION: the script for "chatmate animate"; NULL if the game cannot be read. */
const char *chat_plan_animation(const struct venue *venue, const struct job *job,
                                struct scratch *scratch);

/* Sends the GIF, or with a size of 0 says that there is none, and removes the job. */
void chat_handle_animation(const struct venue *venue, int64_t job_id, const void *gif, size_t size,
                           int64_t now);

#endif
