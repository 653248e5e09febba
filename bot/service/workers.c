#include "bot/service/workers.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/chat/chat.h"
#include "bot/net/pace.h"
#include "bot/service/engine_process.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MIN_WORKERS = 4, /* more than a small machine has cores, so a quick search need not queue */
    SEARCH_CEILING_MS = 1900,
    HUNG_AFTER_MS = 20000,
    IDLE_LIFE_MS = 120000,
};

struct worker {
    struct engine_process process;
    enum { FREE, SEARCHING, ANSWERED, RECORDED, RESTING } state;
    struct job job; /* unless FREE */
    struct scratch scratch;
    const char *move;
    int64_t due_at; /* when a search counts as hung, a rest ends, or a free process is let go */
    int failures;
};

struct workers {
    const struct venue *venue;
    int count;
    struct worker pool[MAX_WORKERS];
};

struct workers *workers_open(const struct venue *venue)
{
    struct workers *workers = calloc(1, sizeof *workers);
    if (!workers)
        abort();
    workers->venue = venue;
    workers->count = (int)earlier(MAX_WORKERS, later(MIN_WORKERS, sysconf(_SC_NPROCESSORS_ONLN)));
    return workers;
}

void workers_close(struct workers *workers)
{
    for (int i = 0; workers && i < workers->count; i++) {
        engine_process_stop(&workers->pool[i].process);
        scratch_free(&workers->pool[i].scratch);
    }
    free(workers);
}

/* The worker keeps the job while it rests, so that the job cannot spin through the others. */
static void fail(struct worker *worker, const char *reason)
{
    log_warning("the search for game %" PRId64 " failed and will run again: %s", worker->job.game,
                reason);
    engine_process_stop(&worker->process);
    worker->state = RESTING;
    worker->due_at = clock_steady() + backoff_after_failure(&worker->failures);
}

static void listen_to(struct worker *worker)
{
    enum engine_news news = engine_process_read(&worker->process, &worker->scratch, &worker->move);
    if (news == ENGINE_ANSWERED)
        worker->state = ANSWERED;
    else if (news == ENGINE_GONE)
        fail(worker, "the engine ended");
    else if (clock_steady() >= worker->due_at)
        fail(worker, "the engine did not answer");
}

static void record(const struct venue *venue, struct worker *worker)
{
    struct store *store = venue->store;
    store_begin_step(store);
    bool is_legal = chat_handle_computer_move(venue, &worker->job, worker->move, clock_wall());
    if (!store_end_step(store)) {
        log_error("dropped the job for game %" PRId64 ": %s", worker->job.game, store_error(store));
        job_remove(store, worker->job.id);
    }
    worker->state = RECORDED;
    if (!is_legal)
        fail(worker, "the engine's move is not legal");
}

void workers_record(struct workers *workers)
{
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
        if (worker->state == SEARCHING)
            listen_to(worker);
        /* RECORDED here means that the last transaction was rolled back. */
        if (worker->state == ANSWERED || worker->state == RECORDED)
            record(workers->venue, worker);
    }
}

static void set_free(struct worker *worker)
{
    scratch_free(&worker->scratch);
    worker->state = FREE;
    worker->due_at = clock_steady() + IDLE_LIFE_MS;
}

void workers_settle(struct workers *workers)
{
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
        if (worker->state == RECORDED) {
            worker->failures = 0;
            set_free(worker);
        } else if (worker->state == RESTING && clock_steady() >= worker->due_at) {
            set_free(worker);
        }
    }
}

static void start(struct store *store, struct worker *worker, const struct job *job)
{
    struct game game;
    worker->job = *job;
    worker->due_at = clock_steady();
    if (!game_get(store, job->game, &game) || game.revision != job->revision) {
        worker->move = "";
        worker->state = store_failed(store) ? FREE : ANSWERED; /* the chat removes a stale job */
        return;
    }
    const char *commands = scratch_printf(
        &worker->scratch,
        "setoption name Level value %d\nsetoption name Seed value %" PRId64 "\nucinewgame\n"
        "position fen %s moves %s\ngo movetime %d\n",
        game.seats[0].level + game.seats[1].level, job->seed, game.start_fen,
        game_moves(store, game.id), SEARCH_CEILING_MS);
    worker->state = SEARCHING;
    worker->due_at += HUNG_AFTER_MS;
    if (!engine_process_send(&worker->process, commands))
        fail(worker, strerror(errno));
}

/* NULL if the job is already in hand, or nobody is free. */
static struct worker *worker_for(struct workers *workers, const struct job *job)
{
    struct worker *chosen = NULL;
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
        if (worker->state != FREE && worker->job.id == job->id)
            return NULL;
        if (worker->state == FREE && !chosen)
            chosen = worker;
    }
    return chosen;
}

int64_t workers_dispatch(struct workers *workers)
{
    struct job_list waiting = jobs_waiting(workers->venue->store, workers->count);
    for (int i = 0; i < waiting.count; i++) {
        struct worker *worker = worker_for(workers, &waiting.jobs[i]);
        if (worker)
            start(workers->venue->store, worker, &waiting.jobs[i]);
    }
    int64_t wake_at = NEVER;
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
        if (worker->state == FREE && clock_steady() >= worker->due_at)
            engine_process_stop(&worker->process);
        else if (worker->state != FREE || worker->process.pid)
            wake_at = earlier(wake_at, worker->due_at);
    }
    return wake_at;
}

int workers_watched(const struct workers *workers, int descriptors[MAX_WORKERS])
{
    int count = 0;
    for (int i = 0; i < workers->count; i++)
        if (workers->pool[i].state == SEARCHING)
            descriptors[count++] = workers->pool[i].process.socket;
    return count;
}

bool workers_are_idle(const struct workers *workers)
{
    for (int i = 0; i < workers->count; i++)
        if (workers->pool[i].state != FREE)
            return false;
    return true;
}
