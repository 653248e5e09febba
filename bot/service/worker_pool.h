/* bot/service/worker_pool.h - the pool of processes that run the stored jobs.
 * Each turn of the loop calls workers_record inside its transaction, then workers_settle if that
 * was committed, then workers_dispatch. A process that dies, hangs or answers with an illegal move
 * is replaced, and its job runs again; if it was the operator's engine, on the built-in one.
 * Moves go first. No person gets more than half of the pool, and nor does background work. */
#ifndef BOT_SERVICE_WORKER_POOL_H
#define BOT_SERVICE_WORKER_POOL_H

#include "bot/chat/dispatch/chat.h"

enum { MAX_WORKERS = 16 };

struct workers;

/* Starts no process until there is a job. `engine` is the operator's command, or NULL. */
struct workers *workers_open(const struct venue *venue, const char *engine);
void workers_close(struct workers *workers);

/* Reads the engines' output, and hands finished searches to the chat. */
void workers_record(struct workers *workers);

/* Frees the workers whose results are now stored. */
void workers_settle(struct workers *workers);

/* Gives waiting jobs to free workers. Returns when to call again, by clock_steady. */
int64_t workers_dispatch(struct workers *workers);

/* Fills in the descriptors to watch, and returns how many. */
int workers_watched(const struct workers *workers, int descriptors[MAX_WORKERS]);

bool workers_are_idle(const struct workers *workers);

#endif
