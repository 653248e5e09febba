#include "bot/service/worker_pool.h"

#include "bot/base/clock.h"
#include "bot/service/worker.h"

#include <stdlib.h>
#include <unistd.h>

/* More than a small machine has cores, so a quick search need not queue. */
enum { MIN_WORKERS = 4 };

#define FOR_EACH_WORKER(pool)                                                                      \
    for (struct worker *worker = (pool)->workers; worker < (pool)->workers + (pool)->count;        \
         worker++)

struct worker_pool {
    struct workshop shop;
    int count;
    struct worker workers[MAX_WORKERS];
};

struct worker_pool *worker_pool_open(const struct venue *venue, const char *engine)
{
    struct worker_pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        abort();
    pool->shop = (struct workshop){.venue = venue, .engine = engine};
    pool->count = (int)earlier(MAX_WORKERS, later(MIN_WORKERS, sysconf(_SC_NPROCESSORS_ONLN)));
    return pool;
}

void worker_pool_close(struct worker_pool *pool)
{
    for (int i = 0; pool && i < pool->count; i++)
        child_stop(&pool->workers[i].child);
    free(pool);
}

void worker_pool_record(struct worker_pool *pool)
{
    FOR_EACH_WORKER(pool)
        worker_record(worker, &pool->shop);
}

void worker_pool_settle(struct worker_pool *pool)
{
    FOR_EACH_WORKER(pool)
        worker_settle(worker);
}

/* A free worker, if possible one that already runs the program, else one that runs none. */
static struct worker *worker_for(struct worker_pool *pool, enum program program)
{
    struct worker *chosen = NULL;
    FOR_EACH_WORKER(pool) {
        if (worker->state != FREE)
            continue;
        if (worker->child.pid && worker->program == program)
            return worker;
        if (!chosen || (chosen->child.pid && !worker->child.pid))
            chosen = worker;
    }
    return chosen;
}

static bool is_in_hand(struct worker_pool *pool, const struct job *job)
{
    FOR_EACH_WORKER(pool)
        if (worker->state != FREE && worker->job.id == job->id)
            return true;
    return false;
}

/* Whether half of the pool works for that person, or with 0 in the background. */
static bool has_its_share(struct worker_pool *pool, int64_t person)
{
    int busy = 0;
    FOR_EACH_WORKER(pool)
        busy += worker->state != FREE &&
                (person ? worker->job.person == person : job_is_background(worker->job.kind));
    return 2 * busy >= pool->count;
}

/* While a worker is free, at most one person can have their share. */
static const struct job *next_job(struct worker_pool *pool)
{
    int64_t sated = 0;
    for (int i = 0; i < pool->count; i++)
        if (pool->workers[i].state != FREE && has_its_share(pool, pool->workers[i].job.person))
            sated = pool->workers[i].job.person;
    struct job_list waiting = jobs_waiting(pool->shop.venue->store, sated, pool->count);
    for (const struct job *job = waiting.jobs; job < waiting.jobs + waiting.count; job++)
        if (!is_in_hand(pool, job))
            return job_is_background(job->kind) && has_its_share(pool, 0) ? NULL : job;
    return NULL;
}

static void start(struct worker_pool *pool, const struct job *job)
{
    struct scratch scratch = {0};
    struct task task = task_for(&pool->shop, job, &scratch);
    if (!store_failed(pool->shop.venue->store))
        worker_start(worker_for(pool, task.program), &pool->shop, job, &task);
    scratch_free(&scratch);
}

int64_t worker_pool_dispatch(struct worker_pool *pool)
{
    for (const struct job *job; worker_for(pool, OWN_ENGINE) && (job = next_job(pool));)
        start(pool, job);
    int64_t wake_at = NEVER;
    FOR_EACH_WORKER(pool) {
        if (worker->state == FREE && clock_steady() >= worker->due_at)
            child_stop(&worker->child);
        else if (worker->state != FREE || worker->child.pid)
            wake_at = earlier(wake_at, worker->due_at);
    }
    return wake_at;
}

int worker_pool_watched(const struct worker_pool *pool, int descriptors[MAX_WORKERS])
{
    int count = 0;
    for (int i = 0; i < pool->count; i++)
        if (pool->workers[i].state == WORKING)
            descriptors[count++] = pool->workers[i].child.socket;
    return count;
}

bool worker_pool_is_idle(const struct worker_pool *pool)
{
    for (int i = 0; i < pool->count; i++)
        if (pool->workers[i].state != FREE)
            return false;
    return true;
}
