#include "bot/service/worker_pool.h"

#include "bot/base/clock.h"
#include "bot/service/worker.h"

#include <stdlib.h>
#include <unistd.h>

/* More than a small machine has cores, so a quick search need not queue. */
enum { MIN_WORKERS = 4 };

#define FOR_EACH_WORKER(workers)                                                                   \
    for (struct worker *worker = (workers)->pool; worker < (workers)->pool + (workers)->count;     \
         worker++)

struct workers {
    struct workshop shop;
    int count;
    struct worker pool[MAX_WORKERS];
};

struct workers *workers_open(const struct venue *venue, const char *engine)
{
    struct workers *workers = calloc(1, sizeof *workers);
    if (!workers)
        abort();
    workers->shop = (struct workshop){.venue = venue, .engine = engine};
    workers->count = (int)earlier(MAX_WORKERS, later(MIN_WORKERS, sysconf(_SC_NPROCESSORS_ONLN)));
    return workers;
}

void workers_close(struct workers *workers)
{
    for (int i = 0; workers && i < workers->count; i++)
        child_stop(&workers->pool[i].child);
    free(workers);
}

void workers_record(struct workers *workers)
{
    FOR_EACH_WORKER(workers)
        worker_record(worker, &workers->shop);
}

void workers_settle(struct workers *workers)
{
    FOR_EACH_WORKER(workers)
        worker_settle(worker);
}

/* A free worker, if possible one that already runs the program, else one that runs none. */
static struct worker *worker_for(struct workers *workers, enum program program)
{
    struct worker *chosen = NULL;
    FOR_EACH_WORKER(workers) {
        if (worker->state != FREE)
            continue;
        if (worker->child.pid && worker->program == program)
            return worker;
        if (!chosen || (chosen->child.pid && !worker->child.pid))
            chosen = worker;
    }
    return chosen;
}

static bool is_in_hand(struct workers *workers, const struct job *job)
{
    FOR_EACH_WORKER(workers)
        if (worker->state != FREE && worker->job.id == job->id)
            return true;
    return false;
}

/* Whether half of the pool works for that person, or with 0 in the background. */
static bool has_its_share(struct workers *workers, int64_t person)
{
    int busy = 0;
    FOR_EACH_WORKER(workers)
        busy += worker->state != FREE &&
                (person ? worker->job.person == person : job_is_background(worker->job.kind));
    return 2 * busy >= workers->count;
}

/* While a worker is free, at most one person can have their share. */
static const struct job *next_job(struct workers *workers)
{
    int64_t sated = 0;
    for (int i = 0; i < workers->count; i++)
        if (workers->pool[i].state != FREE && has_its_share(workers, workers->pool[i].job.person))
            sated = workers->pool[i].job.person;
    struct job_list waiting = jobs_waiting(workers->shop.venue->store, sated, workers->count);
    for (const struct job *job = waiting.jobs; job < waiting.jobs + waiting.count; job++)
        if (!is_in_hand(workers, job))
            return job_is_background(job->kind) && has_its_share(workers, 0) ? NULL : job;
    return NULL;
}

static void start(struct workers *workers, const struct job *job)
{
    struct scratch scratch = {0};
    struct task task = task_for(&workers->shop, job, &scratch);
    if (!store_failed(workers->shop.venue->store))
        worker_start(worker_for(workers, task.program), &workers->shop, job, &task);
    scratch_free(&scratch);
}

int64_t workers_dispatch(struct workers *workers)
{
    for (const struct job *job; worker_for(workers, OWN_ENGINE) && (job = next_job(workers));)
        start(workers, job);
    int64_t wake_at = NEVER;
    FOR_EACH_WORKER(workers) {
        if (worker->state == FREE && clock_steady() >= worker->due_at)
            child_stop(&worker->child);
        else if (worker->state != FREE || worker->child.pid)
            wake_at = earlier(wake_at, worker->due_at);
    }
    return wake_at;
}

int workers_watched(const struct workers *workers, int descriptors[MAX_WORKERS])
{
    int count = 0;
    for (int i = 0; i < workers->count; i++)
        if (workers->pool[i].state == WORKING)
            descriptors[count++] = workers->pool[i].child.socket;
    return count;
}

bool workers_are_idle(const struct workers *workers)
{
    for (int i = 0; i < workers->count; i++)
        if (workers->pool[i].state != FREE)
            return false;
    return true;
}
