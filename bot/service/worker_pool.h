/* bot/service/worker_pool.h - the pool of processes that run the stored jobs.
 * Each turn of the loop calls worker_pool_record inside its transaction, then worker_pool_settle if
 * that was committed, then worker_pool_dispatch. A process that dies, hangs or answers with an
 * illegal move is replaced, and its job runs again; if it was the operator's engine, on the
 * built-in one.
 * Each lane of store/jobs.h that has a job gets one worker, and the rest go to the most urgent. One
 * worker is kept for quick searches. Of slow jobs, no person's get more than half of the pool, and
 * nor do reviews and animations together. */
#ifndef BOT_SERVICE_WORKER_POOL_H
#define BOT_SERVICE_WORKER_POOL_H

#include "bot/chat/dispatch/jobs.h"

enum { MAX_WORKERS = 16 };

struct worker_pool;

/* Starts no process until there is a job. `engine` is the operator's command, or NULL. */
struct worker_pool *worker_pool_open(const struct venue *venue, const char *engine);
void worker_pool_close(struct worker_pool *pool);

/* Reads the engines' output, and hands finished searches to the chat. */
void worker_pool_record(struct worker_pool *pool);

/* Frees the workers whose results are now stored. */
void worker_pool_settle(struct worker_pool *pool);

/* Gives waiting jobs to free workers. Returns when to call again, by clock_steady. */
int64_t worker_pool_dispatch(struct worker_pool *pool);

/* Fills in the descriptors to watch, and returns how many. */
int worker_pool_watched(const struct worker_pool *pool, int descriptors[MAX_WORKERS]);

bool worker_pool_is_idle(const struct worker_pool *pool);

/* Those being worked on that take long enough to be noticed, without their strings. */
int worker_pool_slow_jobs(const struct worker_pool *pool, const struct job *jobs[MAX_WORKERS]);

#endif
