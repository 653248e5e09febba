/* bot/chat/dispatch/chat.h - commands and game flow: an event in, changes and replies out.
 * Everything goes to the store, within the caller's transaction. Nothing here knows a platform or
 * reads the clock; `now` is wall time. */
#ifndef BOT_CHAT_DISPATCH_CHAT_H
#define BOT_CHAT_DISPATCH_CHAT_H

#include "bot/base/platform.h"
#include "store/inbox.h"
#include "store/jobs.h"

enum { MAX_PLATFORMS = 4 };

/* Where the chat runs. */
struct venue {
    struct store *store;
    const char *allow; /* see bot/base/allow.h */
    struct {
        int64_t account;
        const struct traits *traits;
    } platforms[MAX_PLATFORMS];
    int platform_count;
    bool has_limits; /* see bot/chat/core/quotas.h */
};

/* Acts on one event. For a press, returns the notice to show its presser, in `scratch`, or NULL. */
const char *chat_handle_event(const struct venue *venue, const struct event *event, int64_t now,
                              struct scratch *scratch);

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
};

/* False if the job is stale and needs no search; any finding then ends it. */
bool chat_plan_search(const struct venue *venue, const struct job *job, struct scratch *scratch,
                      struct search *out);

/* Acts on the finding and removes the job. Returns false, and keeps the job, if the move is not
 * legal or a score that it needs is missing. */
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

/* When chat_handle_deadlines next has work; NEVER if it has none. */
int64_t chat_next_deadline(struct store *store);
void chat_handle_deadlines(const struct venue *venue, int64_t now);

/* Charges the players on an account for time in which the bot has heard all that they said. Every
 * event up to the end of that time must have been handled. */
void chat_charge_time(const struct venue *venue, int64_t account, int64_t ms, int64_t now);

/* To be called after each hour of running. Looks after games whose boards have not arrived. */
void chat_tend(const struct venue *venue, int64_t now);

#endif
