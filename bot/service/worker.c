#include "bot/service/worker.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/log.h"
#include "bot/net/pace.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum {
    HUNG_AFTER_MS = 20000,
    ANIMATION_MS = 120000,
    OPERATORS_GRACE_MS = 5000, /* beyond the time that it was given */
    OPERATORS_BENCH_MS = 60000,
    IDLE_LIFE_MS = 120000,
};

/* The worker keeps the job while it rests, so that the job cannot spin through the others. */
static void fail(struct workshop *shop, struct worker *worker, const char *reason)
{
    child_stop(&worker->child);
    worker->state = RESTING;
    worker->due_at = clock_steady();
    if (worker->program == OPERATORS_ENGINE) {
        log_warning("CHATMATE_ENGINE failed, so the built-in engine plays for a minute: %s (its "
                    "last line: %s)",
                    reason, *worker->answer.remark ? worker->answer.remark : "none");
        shop->engine_returns_at = clock_steady() + OPERATORS_BENCH_MS;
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

static void listen_to(struct workshop *shop, struct worker *worker)
{
    bool is_alive = child_read(&worker->child);
    /* An answer that is read after its deadline has waited for us: the whole process was stopped.
     */
    worker->took_ms = clock_steady() < worker->due_at ? clock_steady() - worker->started_at : 0;
    if (uci_listen(&worker->answer, &worker->child.output))
        worker->state = ANSWERED;
    else if (!is_alive)
        fail(shop, worker, "the engine ended");
    else if (clock_steady() >= worker->due_at || worker->child.output.size > LONGEST_UCI_LINE)
        fail(shop, worker, "the engine did not answer");
}

static void record(struct workshop *shop, struct worker *worker)
{
    struct store *store = shop->venue->store;
    const struct uci_answer *answer = &worker->answer;
    store_begin_step(store);
    bool is_legal = true;
    if (!crash_guard_enter("job", worker->job.id))
        chat_drop_job(shop->venue, worker->job.id, clock_wall());
    else if (worker->job.kind == JOB_ANIMATION)
        chat_handle_animation(shop->venue, worker->job.id, worker->child.output.bytes,
                              worker->child.output.size, clock_wall());
    else
        is_legal = chat_handle_finding(
            shop->venue, worker->job.id,
            &(struct finding){answer->move, answer->score, answer->has_score, uci_sequel(answer),
                              worker->program == OWN_ENGINE, worker->took_ms},
            clock_wall());
    crash_guard_leave();
    if (!store_end_step(store)) {
        log_error("dropped the job for game %" PRId64 ": %s", worker->job.game, store_error(store));
        chat_drop_job(shop->venue, worker->job.id, clock_wall());
    }
    worker->state = RECORDED;
    if (!is_legal)
        fail(shop, worker, "the engine's move is not legal, or has no score");
}

void worker_record(struct worker *worker, struct workshop *shop)
{
    if (worker->state == WORKING && worker->program == ANIMATOR)
        collect_animation(worker);
    else if (worker->state == WORKING)
        listen_to(shop, worker);
    /* RECORDED here means that the last transaction was rolled back. */
    if (worker->state == ANSWERED || worker->state == RECORDED)
        record(shop, worker);
}

void worker_settle(struct worker *worker)
{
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

static struct task plan(const struct workshop *shop, const struct job *job, struct scratch *scratch)
{
    struct search search;
    if (job->kind == JOB_ANIMATION)
        return (struct task){ANIMATOR, chat_plan_animation(shop->venue, job, scratch),
                             ANIMATION_MS};
    if (!chat_plan_search(shop->venue, job, scratch, &search))
        return (struct task){0};
    if (search.wants_strongest && shop->engine && clock_steady() >= shop->engine_returns_at)
        return (struct task){OPERATORS_ENGINE, uci_ask_other(scratch, &search),
                             uci_other_ms(&search) + OPERATORS_GRACE_MS};
    return (struct task){OWN_ENGINE, uci_ask_own(scratch, &search), HUNG_AFTER_MS};
}

struct task task_for(const struct workshop *shop, const struct job *job, struct scratch *scratch)
{
    struct task task =
        crash_guard_enter("job", job->id) ? plan(shop, job, scratch) : (struct task){0};
    crash_guard_leave();
    return task;
}

static bool hand_over(struct worker *worker, const struct workshop *shop, const struct task *task)
{
    struct child *child = &worker->child;
    if (child->pid && worker->program == task->program && child_send(child, task->input))
        return true;
    child_stop(child); /* it may have died while it was idle */
    worker->program = task->program;
    if (task->program != ANIMATOR)
        return (task->program == OWN_ENGINE ? child_start_self(child, "uci")
                                            : child_start_command(child, shop->engine)) &&
               child_send(child, "uci\n") && child_send(child, task->input);
    bool is_sent = child_start_self(child, "animate") && child_send(child, task->input);
    if (is_sent)
        child_close_input(child);
    return is_sent;
}

void worker_start(struct worker *worker, struct workshop *shop, const struct job *job,
                  const struct task *task)
{
    worker->job = (struct job){.id = job->id,
                               .kind = job->kind,
                               .is_quick = job->is_quick,
                               .game = job->game,
                               .person = job->person,
                               .chat = job->chat};
    worker->answer = (struct uci_answer){0};
    worker->state = ANSWERED; /* with nothing, unless it starts: recording then ends the job */
    worker->due_at = worker->started_at = clock_steady();
    buffer_free(&worker->child.output);
    if (!task->input)
        return;
    if (hand_over(worker, shop, task)) {
        worker->state = WORKING;
        /* On a machine that is only overloaded, a later try gets long enough. */
        worker->due_at += task->allowed_ms * (1 + worker->failures);
    } else if (task->program != ANIMATOR) {
        fail(shop, worker, strerror(errno));
    }
}
