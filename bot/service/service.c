#include "bot/service/service.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/log.h"
#include "bot/chat/dispatch/chat.h"
#include "bot/chat/dispatch/timers.h"
#include "bot/chat/dispatch/turning_away.h"
#include "bot/net/pace.h"
#include "bot/service/alerts.h"
#include "bot/service/courier.h"
#include "bot/service/housekeeping.h"
#include "bot/service/pulse.h"
#include "bot/service/signals.h"
#include "bot/service/systemd.h"
#include "bot/service/typing.h"
#include "bot/service/worker_pool.h"
#include "rules/out_of_memory.h"
#include "store/clocks.h"

#include <assert.h>
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

enum {
    EVENTS_PER_TURN = 100,
    LAST_SENDS_MS = 700,
    LAST_ALERT_MS = 10000,
    SPARE_HEAP_BYTES = 1 << 20
};

struct post {
    struct platform *platform;
    struct courier *courier;
    struct typing typing;
    struct pulse pulse;
};

struct service {
    struct store *store;
    struct venue venue;
    struct http *http;
    struct painter *painter;
    struct worker_pool *workers;
    struct post posts[MAX_PLATFORMS];
    int post_count;
    bool is_paced;
    int signals;
    struct systemd systemd;
    struct housekeeping housekeeping;
    struct alerts *alerts;
    int64_t resume_at; /* after a failure of the store */
    int failures;
};

/* What one turn's transaction leaves to be done once it is committed. */
struct turn {
    struct scratch scratch;
    struct {
        int64_t account;
        const char *press, *notice;
    } presses[EVENTS_PER_TURN];
    int press_count;
    bool had_events, has_more_events;
    int64_t next_deadline; /* by the wall clock */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `post` is a name being declared */
#define FOR_EACH_POST(post, service)                                                               \
    for (struct post *post = service->posts; post < service->posts + service->post_count; post++)
/* NOLINTEND(bugprone-macro-parentheses) */

struct service *service_open(const struct service_settings *settings)
{
    char error[STORE_ERROR_SIZE];
    struct service *service = calloc(1, sizeof *service);
    if (!service)
        out_of_memory();
    /* Else each upload's buffers go back to the kernel, and the next faults them in again. */
    mallopt(M_TRIM_THRESHOLD, SPARE_HEAP_BYTES);
    mallopt(M_MMAP_THRESHOLD, SPARE_HEAP_BYTES);
    service->is_paced = settings->is_paced;
    service->signals = signals_open();
    service->store = store_open(settings->database, error);
    int cause = service->store ? 0 : errno;
    struct scratch scratch = {0};
    crash_guard_open(scratch_printf(&scratch, "%s.crashes", settings->database));
    scratch_free(&scratch);
    service->http = http_open(settings->proxy);
    service->painter = painter_open();
    service->venue = (struct venue){.store = service->store,
                                    .allow = settings->allow,
                                    .has_limits = settings->is_paced,
                                    .operators = settings->operators,
                                    .database = settings->database};
    service->alerts = alerts_open(&service->venue);
    service->workers = worker_pool_open(&service->venue, settings->engine);
    if (!service->store)
        log_error("cannot use the database %s: %s", settings->database, error);
    else if (!service->http || !service->painter || service->signals < 0)
        log_error("cannot start %s", !service->http      ? "libcurl"
                                     : !service->painter ? "FreeType or zlib"
                                                         : "signal handling");
    else
        return service;
    service_close(service);
    errno = cause;
    return NULL;
}

void service_close(struct service *service)
{
    http_close(service->http);
    FOR_EACH_POST(post, service) {
        courier_close(post->courier);
        post->platform->kind->close(post->platform);
    }
    alerts_close(service->alerts);
    worker_pool_close(service->workers);
    painter_close(service->painter);
    store_close(service->store);
    signals_close(service->signals);
    free(service);
}

struct store *service_store(struct service *service)
{
    return service->store;
}

struct http *service_http(struct service *service)
{
    return service->http;
}

static struct outlook outlook_through(const void *courier, const struct chat *chat)
{
    return courier_outlook(courier, chat);
}

static struct suggestions suggest(const void *venue, const struct event *query,
                                  struct scratch *scratch)
{
    return chat_answer_query(venue, query, clock_wall(), scratch);
}

static const char *explain_refusal(const void *venue, const char *self, const char *group,
                                   struct scratch *scratch)
{
    return turn_away_invitation(venue, self, group, scratch);
}

/* A poll cannot be called back, so it must also end in time for a clock that has yet to start. */
static int64_t time_to_flag(const struct platform *platform)
{
    int64_t ms = clocks_soonest_flag(platform->account.store, platform->account.id, SECONDS(2));
    return later(0, ms - listening_time_pending_ms(&platform->listening));
}

void service_add(struct service *service, struct platform *platform)
{
    assert(service->post_count < MAX_PLATFORMS);
    struct courier *courier = courier_open(platform, service->painter, service->is_paced);
    platform->time_to_flag = time_to_flag;
    platform->suggest = suggest;
    platform->suggest_context = &service->venue;
    platform->explain_refusal = explain_refusal;
    alerts_watch(service->alerts, platform);
    bool is_polled = platform->state == PLATFORM_STARTING;
    service->venue.platforms[service->venue.platform_count++] =
        (struct venue_platform){platform->account.id, &platform->traits,
                                is_polled ? &platform->listening : NULL, outlook_through, courier};
    service->posts[service->post_count++] = (struct post){.platform = platform, .courier = courier};
}

static void handle_event(struct service *service, struct turn *turn, const struct event *event)
{
    struct store *store = service->store;
    const char *notice = NULL;
    store_begin_step(store);
    if (crash_guard_enter("event", event->id))
        notice = chat_handle_event(&service->venue, event, clock_wall(), &turn->scratch);
    crash_guard_leave();
    if (!store_end_step(store))
        log_error("skipped an event in chat %s: %s", event->chat, store_error(store));
    turn->had_events = true;
    if (event->press) {
        turn->presses[turn->press_count].account = event->account;
        turn->presses[turn->press_count].press = scratch_string(&turn->scratch, event->press);
        turn->presses[turn->press_count++].notice = notice;
    }
    if (event->kind == EVENT_CHAT_MOVED)
        FOR_EACH_POST(post, service)
            courier_rescan(post->courier);
    inbox_remove(store, event->id);
}

/* The turn's one transaction. */
static bool record(struct service *service, struct turn *turn)
{
    struct store *store = service->store;
    store_begin(store);
    FOR_EACH_POST(post, service)
        courier_record(post->courier);
    worker_pool_record(service->workers);

    struct event event;
    for (int count = 0;
         (turn->has_more_events = inbox_first(store, &event)) && count < EVENTS_PER_TURN; count++)
        handle_event(service, turn, &event);
    if (!turn->has_more_events) /* one that waits may have been sent in time */
        chat_handle_deadlines(&service->venue, clock_wall());

    FOR_EACH_POST(post, service) {
        int64_t heard_ms = post->platform->listening.counted_ms;
        if (heard_ms > 0 && !turn->has_more_events)
            chat_charge_time(&service->venue, post->platform->account.id, heard_ms, clock_wall());
        pulse_record(&post->pulse, post->platform, courier_reply_times(post->courier));
    }
    alerts_record(service->alerts);
    housekeeping_record(&service->housekeeping, &service->venue);
    turn->next_deadline = chat_next_deadline(store);
    return store_commit(store);
}

static void settle(struct service *service, const struct turn *turn)
{
    worker_pool_settle(service->workers);
    alerts_settle(service->alerts);
    FOR_EACH_POST(post, service) {
        struct platform *platform = post->platform;
        pulse_settle(&post->pulse, courier_reply_times(post->courier));
        courier_settle(post->courier);
        if (!turn->has_more_events)
            platform->listening.counted_ms = 0;
        for (int i = 0; i < turn->press_count; i++)
            if (turn->presses[i].account == platform->account.id)
                platform_answer_press(platform, turn->presses[i].press, turn->presses[i].notice);
    }
}

/* Returns when there is next something to do, by clock_steady. */
static int64_t dispatch(struct service *service, const struct turn *turn)
{
    int64_t wake_at = turn->has_more_events ? 0 : NEVER;
    if (turn->next_deadline != NEVER)
        wake_at = earlier(wake_at, clock_steady() + turn->next_deadline - clock_wall());
    wake_at = earlier(wake_at, worker_pool_dispatch(service->workers));
    FOR_EACH_POST(post, service) {
        wake_at = earlier(wake_at, courier_dispatch(post->courier));
        wake_at = earlier(wake_at, typing_dispatch(&post->typing, post->platform, &service->venue,
                                                   service->workers));
    }
    return wake_at;
}

static int64_t work(struct service *service, bool *is_idle)
{
    *is_idle = false;
    if (clock_steady() < service->resume_at)
        return service->resume_at;
    struct turn turn = {0};
    int64_t wake_at = NEVER;
    bool is_sound = record(service, &turn);
    if (is_sound) {
        settle(service, &turn);
        store_begin_reading(service->store);
        wake_at = dispatch(service, &turn);
        store_end_reading(service->store);
        is_sound = store_check(service->store);
    }
    scratch_free(&turn.scratch);
    if (!is_sound) {
        FOR_EACH_POST(post, service)
            post->platform->listening = (struct listening_time){0};
        log_error("the database failed, so play waits: %s", store_error(service->store));
        alerts_store_failed(service->alerts, service->failures > 0);
        return service->resume_at = clock_steady() + backoff_after_failure(&service->failures);
    }
    service->failures = 0;
    *is_idle = !turn.has_more_events && worker_pool_is_idle(service->workers);
    FOR_EACH_POST(post, service) {
        *is_idle &= courier_is_idle(post->courier);
        turn.had_events |= post->platform->has_erased;
        post->platform->has_erased = false;
    }
    return earlier(wake_at, housekeeping_settle(&service->housekeeping, service->store,
                                                turn.had_events, *is_idle));
}

static bool is_running(const struct platform *platform)
{
    return platform->state == PLATFORM_STARTING || platform->state == PLATFORM_READY;
}

/* Returns false, without sleeping, if no platform is left. */
static bool take_turn(struct service *service)
{
    bool is_idle, any_running = false;
    int64_t wake_at = earlier(work(service, &is_idle), systemd_notify_alive(&service->systemd));
    int watched[1 + MAX_PLATFORMS + MAX_WORKERS] = {service->signals};
    int count = 1;
    if (clock_steady() >= service->resume_at)
        count += worker_pool_watched(service->workers, watched + count);
    FOR_EACH_POST(post, service) {
        struct platform *platform = post->platform;
        if (is_running(platform))
            platform->kind->tick(platform, is_idle);
        if (!is_running(platform))
            continue;
        any_running = true;
        wake_at = earlier(wake_at, platform->wake_at);
        if (platform->input >= 0)
            watched[count++] = platform->input;
    }
    store_free_rows(service->store);
    if (any_running && !store_is_corrupt(service->store))
        http_wait(service->http, watched, count, wake_at - clock_steady());
    return any_running;
}

/* Gives the sends that are under way a moment, so that a restart need not repeat them. */
static void finish_sending(struct service *service)
{
    int64_t give_up_at = clock_steady() + LAST_SENDS_MS;
    FOR_EACH_POST(post, service) {
        while (courier_is_sending(post->courier) && clock_steady() < give_up_at) {
            http_wait(service->http, NULL, 0, 20);
            store_begin(service->store);
            courier_record(post->courier);
            if (store_commit(service->store))
                courier_settle(post->courier);
        }
    }
}

/* The bot is about to stop for its database. */
static void raise_last_alert(struct service *service)
{
    int64_t give_up_at = clock_steady() + LAST_ALERT_MS;
    alerts_store_failed(service->alerts, true);
    while (alerts_are_sending(service->alerts) && clock_steady() < give_up_at)
        http_wait(service->http, NULL, 0, 20);
}

bool service_run(struct service *service)
{
    if (!store_check(service->store)) { /* from opening the platforms' accounts */
        log_error("cannot write to the database: %s", store_error(service->store));
        return false;
    }
    systemd_notify_ready(&service->systemd);
    while (take_turn(service)) {
        if (store_is_corrupt(service->store)) {
            log_error("the database is corrupt, so the bot stops and leaves it as it is. Restore a "
                      "backup");
            raise_last_alert(service);
            return false;
        }
        if (signals_ask_to_stop(service->signals)) {
            log_info("stopped by a signal");
            finish_sending(service);
            return true;
        }
    }
    bool any_failed = false;
    FOR_EACH_POST(post, service)
        any_failed |= post->platform->state == PLATFORM_FAILED;
    return !any_failed;
}

bool service_needs_operator(struct service *service)
{
    bool all_failed = true;
    FOR_EACH_POST(post, service)
        all_failed &= post->platform->state == PLATFORM_FAILED;
    return all_failed || store_is_corrupt(service->store);
}
