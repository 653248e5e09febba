/* bot/service/worker.h - one place in the pool: a child process, and the job that it has in hand.
 */
#ifndef BOT_SERVICE_WORKER_H
#define BOT_SERVICE_WORKER_H

#include "bot/service/child.h"
#include "bot/service/uci_client.h"

enum program { OWN_ENGINE, OPERATORS_ENGINE, ANIMATOR };

/* What the workers of a pool share. */
struct workshop {
    const struct venue *venue;
    const char *engine;        /* the operator's command, or NULL */
    int64_t engine_returns_at; /* after it has failed */
};

/* A zeroed struct is free, and has no process. */
struct worker {
    struct child child;
    enum program program;
    enum { FREE, WORKING, ANSWERED, RECORDED, RESTING } state;
    struct job job; /* unless FREE; without its strings */
    struct uci_answer answer;
    int64_t due_at; /* when its work counts as hung, a rest ends, or a free process is let go */
    int64_t started_at, took_ms; /* of its search */
    int failures;
};

/* What a job asks of a process. */
struct task {
    enum program program;
    const char *input; /* NULL if the job is stale or must be dropped, and needs no process */
    int64_t allowed_ms;
};

struct task task_for(const struct workshop *shop, const struct job *job, struct scratch *scratch);

/* For a free worker. Starts the program, unless that is the one which it is running. */
void worker_start(struct worker *worker, struct workshop *shop, const struct job *job,
                  const struct task *task);

/* As the pool's functions of these names. */
void worker_record(struct worker *worker, struct workshop *shop);
void worker_settle(struct worker *worker);

#endif
