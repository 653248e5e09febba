#include "bot/service/worker_pool.h"

#include "bot/base/clock.h"
#include "bot/service/worker.h"
#include "rules/out_of_memory.h"

#include <stdlib.h>
#include <unistd.h>

/* One for each lane. */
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
        out_of_memory();
    pool->shop = (struct workshop){.venue = venue, .engine = engine};
    pool->count = (int)earlier(MAX_WORKERS, later(MIN_WORKERS, sysconf(_SC_NPROCESSORS_ONLN) + 1));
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

/* How many workers have a job of the lanes from `first` to `last`: that person's, or with 0
 * anyone's. */
static int busy_with(struct worker_pool *pool, enum job_lane first, enum job_lane last,
                     int64_t person)
{
    int busy = 0;
    FOR_EACH_WORKER(pool)
        busy += worker->state != FREE && job_lane(&worker->job) >= first &&
                job_lane(&worker->job) <= last && (!person || worker->job.person == person);
    return busy;
}

static bool has_room(struct worker_pool *pool, enum job_lane lane)
{
    if (lane >= LANE_DEEP && busy_with(pool, LANE_DEEP, LANE_ANIMATION, 0) >= pool->count - 1)
        return false;
    return lane < LANE_REVIEW || 2 * busy_with(pool, LANE_REVIEW, LANE_ANIMATION, 0) < pool->count;
}

/* Whoever has half of the pool at slow jobs, or 0. While there is room, that is one at most. */
static int64_t sated_person(struct worker_pool *pool)
{
    FOR_EACH_WORKER(pool)
        if (worker->state != FREE &&
            2 * busy_with(pool, LANE_DEEP, LANE_ANIMATION, worker->job.person) >= pool->count)
            return worker->job.person;
    return 0;
}

static const struct job *next_in_lane(struct worker_pool *pool, enum job_lane lane)
{
    if (!has_room(pool, lane))
        return NULL;
    struct job_list waiting = jobs_waiting(
        pool->shop.venue->store, lane, lane == LANE_QUICK ? 0 : sated_person(pool), pool->count);
    for (const struct job *job = waiting.jobs; job < waiting.jobs + waiting.count; job++)
        if (!is_in_hand(pool, job))
            return job;
    return NULL;
}

/* A lane that nobody serves goes first, so that none starves. */
static const struct job *next_job(struct worker_pool *pool)
{
    struct job first;
    if (!job_first(pool->shop.venue->store, &first))
        return NULL;
    const struct job *most_urgent = NULL;
    for (enum job_lane lane = job_lane(&first); lane <= LANE_ANIMATION; lane++) {
        const struct job *job = next_in_lane(pool, lane);
        if (job && busy_with(pool, lane, lane, 0) == 0)
            return job;
        if (!most_urgent)
            most_urgent = job;
    }
    return most_urgent;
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

int worker_pool_slow_jobs(const struct worker_pool *pool, const struct job *jobs[MAX_WORKERS])
{
    int count = 0;
    for (const struct worker *worker = pool->workers; worker < pool->workers + pool->count;
         worker++)
        if (worker->state == WORKING && job_lane(&worker->job) != LANE_QUICK && worker->job.chat)
            jobs[count++] = &worker->job;
    return count;
}

bool worker_pool_is_idle(const struct worker_pool *pool)
{
    for (int i = 0; i < pool->count; i++)
        if (pool->workers[i].state != FREE)
            return false;
    return true;
}
