#include "bot/service/workers.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/suspects.h"
#include "bot/chat/chat.h"
#include "bot/net/pace.h"
#include "bot/service/child.h"
#include "bot/service/uci_client.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MIN_WORKERS = 4, /* more than a small machine has cores, so a quick search need not queue */

    HUNG_AFTER_MS = 20000,
    ANIMATION_MS = 120000,
    OPERATORS_GRACE_MS = 5000, /* beyond the time that it was given */
    OPERATORS_BENCH_MS = 60000,
    IDLE_LIFE_MS = 120000,

};

enum program { OWN_ENGINE, OPERATORS_ENGINE, ANIMATOR };

struct worker {
    struct child child;
    enum program program;
    enum { FREE, WORKING, ANSWERED, RECORDED, RESTING } state;
    struct job job; /* unless FREE; without its strings */
    struct uci_answer answer;
    int64_t due_at; /* when a search counts as hung, a rest ends, or a free process is let go */
    int failures;
};

struct workers {
    const struct venue *venue;
    const char *engine;
    int64_t engine_returns_at; /* after it has failed */
    int count;
    struct worker pool[MAX_WORKERS];
};

struct workers *workers_open(const struct venue *venue, const char *engine)
{
    struct workers *workers = calloc(1, sizeof *workers);
    if (!workers)
        abort();
    workers->venue = venue;
    workers->engine = engine;
    workers->count = (int)earlier(MAX_WORKERS, later(MIN_WORKERS, sysconf(_SC_NPROCESSORS_ONLN)));
    return workers;
}

void workers_close(struct workers *workers)
{
    for (int i = 0; workers && i < workers->count; i++)
        child_stop(&workers->pool[i].child);
    free(workers);
}

/* The worker keeps the job while it rests, so that the job cannot spin through the others. */
static void fail(struct workers *workers, struct worker *worker, const char *reason)
{
    child_stop(&worker->child);
    worker->state = RESTING;
    worker->due_at = clock_steady();
    if (worker->program == OPERATORS_ENGINE) {
        log_warning("CHATMATE_ENGINE failed, so the built-in engine plays for a minute: %s (its "
                    "last line: %s)",
                    reason, *worker->answer.remark ? worker->answer.remark : "none");
        workers->engine_returns_at = clock_steady() + OPERATORS_BENCH_MS;
    } else {
        log_warning("the search for game %" PRId64 " failed and will run again: %s",
                    worker->job.game, reason);
        worker->due_at += backoff_after_failure(&worker->failures);
    }
}

/* An animation is not tried again. Its asker is told, and can ask again. */
static void collect_animation(struct worker *worker)
{
    struct buffer *gif = &worker->child.output;
    bool is_alive = child_read(&worker->child);
    if (is_alive && clock_steady() < worker->due_at)
        return;
    if (is_alive || gif->size == 0 || gif->bytes[gif->size - 1] != ';') { /* a GIF's last byte */
        log_warning("the animation of game %" PRId64 " failed", worker->job.game);
        child_stop(&worker->child);
    }
    worker->state = ANSWERED;
}

static void listen_to(struct workers *workers, struct worker *worker)
{
    bool is_alive = child_read(&worker->child);
    if (uci_listen(&worker->answer, &worker->child.output))
        worker->state = ANSWERED;
    else if (!is_alive)
        fail(workers, worker, "the engine ended");
    else if (clock_steady() >= worker->due_at || worker->child.output.size > LONGEST_UCI_LINE)
        fail(workers, worker, "the engine did not answer");
}

static void record(struct workers *workers, struct worker *worker)
{
    struct store *store = workers->venue->store;
    const struct uci_answer *answer = &worker->answer;
    store_begin_step(store);
    bool is_legal = true;
    if (!suspect_enter("job", worker->job.id))
        chat_drop_job(workers->venue, worker->job.id, clock_wall());
    else if (worker->job.kind == JOB_ANIMATION)
        chat_handle_animation(workers->venue, worker->job.id, worker->child.output.bytes,
                              worker->child.output.size, clock_wall());
    else
        is_legal = chat_handle_finding(
            workers->venue, worker->job.id,
            &(struct finding){answer->move, answer->score, answer->has_score}, clock_wall());
    suspect_leave();
    if (!store_end_step(store)) {
        log_error("dropped the job for game %" PRId64 ": %s", worker->job.game, store_error(store));
        chat_drop_job(workers->venue, worker->job.id, clock_wall());
    }
    worker->state = RECORDED;
    if (!is_legal)
        fail(workers, worker, "the engine's move is not legal, or has no score");
}

void workers_record(struct workers *workers)
{
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
        if (worker->state == WORKING && worker->program == ANIMATOR)
            collect_animation(worker);
        else if (worker->state == WORKING)
            listen_to(workers, worker);
        /* RECORDED here means that the last transaction was rolled back. */
        if (worker->state == ANSWERED || worker->state == RECORDED)
            record(workers, worker);
    }
}

void workers_settle(struct workers *workers)
{
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
        if (worker->state == RECORDED && worker->program == ANIMATOR)
            child_stop(&worker->child);
        if (worker->state == RECORDED)
            worker->failures = 0;
        if (worker->state == RECORDED ||
            (worker->state == RESTING && clock_steady() >= worker->due_at)) {
            worker->state = FREE;
            worker->due_at = clock_steady() + IDLE_LIFE_MS;
        }
    }
}

/* A free worker, if possible one that already runs the program, else one that runs none. */
static struct worker *worker_for(struct workers *workers, enum program program)
{
    struct worker *chosen = NULL;
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
        if (worker->state != FREE)
            continue;
        if (worker->child.pid && worker->program == program)
            return worker;
        if (!chosen || (chosen->child.pid && !worker->child.pid))
            chosen = worker;
    }
    return chosen;
}

static bool send_to(struct workers *workers, struct worker *worker, enum program program,
                    const char *commands)
{
    struct child *child = &worker->child;
    if (child->pid && worker->program == program && child_send(child, commands))
        return true;
    child_stop(child); /* it may have died while it was idle */
    worker->program = program;
    return (program == OWN_ENGINE ? child_start_self(child, "uci")
                                  : child_start_command(child, workers->engine)) &&
           child_send(child, "uci\n") && child_send(child, commands);
}

static struct worker *assign(struct workers *workers, const struct job *job, enum program program)
{
    struct worker *worker = worker_for(workers, program);
    worker->job =
        (struct job){.id = job->id, .kind = job->kind, .game = job->game, .person = job->person};
    worker->answer = (struct uci_answer){0};
    worker->state = ANSWERED; /* with nothing, unless a search starts: the chat then ends the job */
    worker->due_at = clock_steady();
    return worker;
}

static void start_search(struct workers *workers, const struct job *job, struct scratch *scratch)
{
    struct search search;
    bool is_wanted = chat_plan_search(workers->venue, job, scratch, &search);
    if (store_failed(workers->venue->store))
        return;
    bool is_operators = is_wanted && search.wants_strongest && workers->engine &&
                        clock_steady() >= workers->engine_returns_at;
    enum program program = is_operators ? OPERATORS_ENGINE : OWN_ENGINE;
    struct worker *worker = assign(workers, job, program);
    if (!is_wanted)
        return;
    worker->state = WORKING;
    /* On a machine that is only overloaded, a later try gets long enough. */
    worker->due_at += is_operators ? uci_other_ms(&search) + OPERATORS_GRACE_MS
                                   : HUNG_AFTER_MS * (1 + worker->failures);
    if (!send_to(workers, worker, program,
                 (is_operators ? uci_ask_other : uci_ask_own)(scratch, &search)))
        fail(workers, worker, strerror(errno));
}

static void start_animation(struct workers *workers, const struct job *job, struct scratch *scratch)
{
    const char *script = chat_plan_animation(workers->venue, job, scratch);
    struct worker *worker = assign(workers, job, ANIMATOR);
    child_stop(&worker->child);
    worker->program = ANIMATOR;
    if (!script || !child_start_self(&worker->child, "animate") ||
        !child_send(&worker->child, script))
        return;
    child_close_input(&worker->child);
    worker->state = WORKING;
    worker->due_at += ANIMATION_MS;
}

static bool is_in_hand(const struct workers *workers, const struct job *job)
{
    for (const struct worker *worker = workers->pool; worker < workers->pool + workers->count;
         worker++)
        if (worker->state != FREE && worker->job.id == job->id)
            return true;
    return false;
}

/* Whether half of the pool works for that person, or with 0 in the background. */
static bool has_its_share(const struct workers *workers, int64_t person)
{
    int busy = 0;
    for (const struct worker *worker = workers->pool; worker < workers->pool + workers->count;
         worker++)
        busy += worker->state != FREE &&
                (person ? worker->job.person == person : job_is_background(worker->job.kind));
    return 2 * busy >= workers->count;
}

/* While a worker is free, at most one person can have their share. */
static const struct job *next_job(const struct workers *workers)
{
    int64_t sated = 0;
    for (int i = 0; i < workers->count; i++)
        if (workers->pool[i].state != FREE && has_its_share(workers, workers->pool[i].job.person))
            sated = workers->pool[i].job.person;
    struct job_list waiting = jobs_waiting(workers->venue->store, sated, workers->count);
    for (const struct job *job = waiting.jobs; job < waiting.jobs + waiting.count; job++)
        if (!is_in_hand(workers, job))
            return job_is_background(job->kind) && has_its_share(workers, 0) ? NULL : job;
    return NULL;
}

static void start(struct workers *workers, const struct job *job)
{
    struct scratch scratch = {0};
    if (!suspect_enter("job", job->id)) {
        assign(workers, job, OWN_ENGINE); /* recording it then drops it */
        return;
    }
    (job->kind == JOB_ANIMATION ? start_animation : start_search)(workers, job, &scratch);
    suspect_leave();
    scratch_free(&scratch);
}

int64_t workers_dispatch(struct workers *workers)
{
    for (const struct job *job; worker_for(workers, OWN_ENGINE) && (job = next_job(workers));)
        start(workers, job);
    int64_t wake_at = NEVER;
    for (struct worker *worker = workers->pool; worker < workers->pool + workers->count; worker++) {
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
