#include "tests/bench/paced/server.h"

#include "bot/base/log.h"
#include "bot/net/http.h"
#include "bot/service/service.h"
#include "bot/telegram/telegram.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LATENCY_MS = 100,
    MOST_PLANS = 4096,
    MOST_GROUPS = 1024,
    GROUP_LIMIT = 20,
    ACCOUNT_LIMIT = 30,
    FIRST_MOMENT = 1000000
};

/* The times of the latest sends, oldest first. */
struct window {
    int64_t times[ACCOUNT_LIMIT];
    int64_t count;
};

static struct server {
    struct platform platform;
    struct audience audience;
    struct scratch scratch;
    int64_t now, ends_at;
    struct plan {
        int64_t at;
        void (*act)(void *subject);
        void *subject;
    } plans[MOST_PLANS];
    int plan_count, messages, excess;
    struct window account, groups[MOST_GROUPS];
} server;

int64_t clock_steady(void)
{
    return server.now;
}

int64_t clock_wall(void)
{
    return server.now;
}

int64_t server_time(void)
{
    return server.now - FIRST_MOMENT;
}

void server_later(int64_t ms, void (*act)(void *subject), void *subject)
{
    if (server.plan_count == MOST_PLANS)
        abort();
    int place = server.plan_count++; /* the last is the next */
    for (; place > 0 && server.plans[place - 1].at <= server.now + ms; place--)
        server.plans[place] = server.plans[place - 1];
    server.plans[place] = (struct plan){server.now + ms, act, subject};
}

struct http *http_open(__attribute__((unused)) const char *proxy)
{
    return (struct http *)&server;
}

void http_close(__attribute__((unused)) struct http *http)
{
}

void http_start(__attribute__((unused)) struct http *http,
                __attribute__((unused)) const struct http_request *request,
                __attribute__((unused)) http_callback *done, __attribute__((unused)) void *context)
{
    abort();
}

void http_wait(__attribute__((unused)) struct http *http,
               __attribute__((unused)) const int *watched, __attribute__((unused)) int count,
               int64_t timeout_ms)
{
    int64_t next = server.plan_count > 0 ? server.plans[server.plan_count - 1].at : server.ends_at;
    server.now += later(0, earlier(timeout_ms, next - server.now));
    while (server.plan_count > 0 && server.plans[server.plan_count - 1].at <= server.now) {
        struct plan plan = server.plans[--server.plan_count];
        plan.act(plan.subject);
    }
    scratch_free(&server.scratch);
}

static void count_send(struct window *window, int limit, int64_t span_ms)
{
    int64_t *oldest = &window->times[window->count++ % limit];
    server.excess += window->count > limit && server.now - *oldest < span_ms;
    *oldest = server.now;
}

static void arrive(void *subject)
{
    struct delivery *delivery = subject;
    delivery->outcome = DELIVERY_SENT;
    if (delivery->kind == REPLY_MESSAGE)
        delivery->address = scratch_printf(&delivery->scratch, "%d", ++server.messages);
    if (server.audience.receives)
        server.audience.receives(delivery);
}

static void deliver(__attribute__((unused)) struct platform *platform, struct delivery *delivery)
{
    count_send(&server.account, ACCOUNT_LIMIT, SECONDS(1));
    if (delivery->in_group && delivery->kind != REPLY_DELETION)
        count_send(&server.groups[-strtol(delivery->chat, NULL, 10) % MOST_GROUPS], GROUP_LIMIT,
                   MINUTES(1));
    server_later(LATENCY_MS, arrive, delivery);
}

static void tick(struct platform *platform, __attribute__((unused)) bool is_idle)
{
    platform->wake_at = server.ends_at;
    if (server.now >= server.ends_at)
        platform->state = PLATFORM_FINISHED;
}

static void answer_press(__attribute__((unused)) struct platform *platform, const char *press,
                         const char *text)
{
    if (text && server.audience.gets_notice)
        server.audience.gets_notice(press, text);
}

static void close_platform(__attribute__((unused)) struct platform *platform)
{
}

static void hear(int chat, int person, struct event event)
{
    const char *name = scratch_printf(&server.scratch, "p%d", person);
    event.account = server.platform.account.id;
    event.chat = scratch_printf(&server.scratch, "%d", chat);
    event.in_group = chat < 0;
    event.is_addressed = true;
    event.sender = (struct profile){PROFILE_PERSON, name + 1, name, .handle = name};
    inbox_add(server.platform.account.store, &event);
}

void server_hears(int chat, int person, const char *text)
{
    hear(chat, person, (struct event){.kind = EVENT_MESSAGE, .text = text});
}

void server_hears_press(int chat, int person, const char *message, const char *data,
                        const char *press)
{
    hear(chat, person,
         (struct event){.kind = EVENT_PRESS, .message = message, .text = data, .press = press});
}

int server_run(struct audience audience, void (*begin)(struct account account), int64_t ms)
{
    char folder[] = "/tmp/chatmate-paced-XXXXXX", path[sizeof folder + 8];
    server =
        (struct server){.audience = audience, .now = FIRST_MOMENT, .ends_at = FIRST_MOMENT + ms};
    snprintf(path, sizeof path, "%s/db", mkdtemp(folder));
    struct service *service = service_open(&(struct service_settings){path, .is_paced = true});
    if (!service)
        exit(EXIT_FAILURE);
    struct platform_kind kind = telegram_kind;
    kind.tick = tick;
    kind.deliver = deliver;
    kind.answer_press = answer_press;
    kind.close = close_platform;
    struct chat_traits traits = {
        .has_buttons = true, .edits_in_place = true, .deletes_cleanly = true};
    server.platform = (struct platform){&kind,
                                        account_open(service_store(service), "paced"),
                                        {.in_private = traits, .in_groups = traits},
                                        BOARD_PLAIN,
                                        PLATFORM_READY,
                                        .input = -1};
    server.platform.traits.in_groups.shares_allowance = true;
    service_add(service, &server.platform);
    store_begin(service_store(service));
    begin(server.platform.account);
    if (!store_commit(service_store(service)) || !service_run(service) || log_count(LOG_ERROR) > 0)
        exit(EXIT_FAILURE);
    service_close(service);
    scratch_free(&server.scratch);
    unlink(path);
    rmdir(folder);
    return server.excess;
}
