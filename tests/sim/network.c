#include "tests/sim/network.h"

#include "bot/base/text.h"
#include "bot/net/http.h"
#include "tests/sim/engines.h"
#include "tests/sim/run.h"
#include "tests/sim/servers.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum { MOST_TURNS_AWAKE = 1000 };

/* Those before SOUND keep the request from its server. */
enum fate {
    REFUSED,
    SWALLOWED,
    THROTTLED,
    BAD_GATEWAY,
    SOUND,
    SLOW,
    RESET,
    UNANSWERED,
    CUT_OFF,
    LATE_BAD_GATEWAY,
    FATES
};

static const char *const fate_names[FATES] = {
    "refused", "swallowed", "throttled",  "bad gateway", "sound",
    "slow",    "reset",     "unanswered", "cut off",     "bad gateway after it took effect"};

struct transfer {
    TAILQ_ENTRY(transfer) link;
    enum network network;
    struct exchange exchange;
    bool is_poll;
    enum fate fate;
    enum { OUTBOUND, HELD, INBOUND } leg;
    int64_t due_at, gives_up_at;
    http_callback *done;
    void *context;
};

/* There is one bot, so there is one of these. */
static struct http {
    TAILQ_HEAD(, transfer) transfers;
    int64_t last_send;
    int turns_awake;

    enum fate usual_fault; /* one kind again and again finds what a mixture would not */
} wires = {.transfers = TAILQ_HEAD_INITIALIZER(wires.transfers)};

struct http *http_open(__attribute__((unused)) const char *proxy)
{
    wires.last_send = world.now;
    wires.turns_awake = 0;

    wires.usual_fault = (enum fate)roll(FATES);
    return &wires;
}

static void read_request(struct exchange *exchange, const struct http_request *request,
                         const char *target)
{
    struct scratch *scratch = &exchange->scratch;
    char *rest = scratch_string(scratch, target);
    exchange->path = strsep(&rest, "?");
    exchange->bearer = scratch_string(scratch, request->bearer);
    exchange->fields = json_keep(scratch, text_equal(request->content_type, "application/json")
                                              ? json_parse(request->body, request->size)
                                              : cJSON_CreateObject());
    if (request->body && !text_equal(request->content_type, "application/json")) {
        exchange->file = scratch_copy(scratch, request->body, request->size);
        exchange->file_size = request->size;
    }
    for (char *value; (value = strsep(&rest, "&"));) {
        const char *name = strsep(&value, "=");
        json_add_text(exchange->fields, name, value);
    }
    for (const struct http_part *part = request->parts;
         part && part < request->parts + request->part_count; part++)
        json_add_text(exchange->fields, part->name, scratch_copy(scratch, part->bytes, part->size));
}

void http_start(struct http *http, const struct http_request *request, http_callback *done,
                void *context)
{
    enum network network = text_starts_with(request->url, TELEGRAM_URL) ? TELEGRAM : MATRIX;
    const char *target = request->url + strlen(servers[network]->url);
    bool is_poll = text_starts_with(target, servers[network]->poll);
    if (!is_poll && mishap_strikes(KILL_BEFORE_SEND))
        bot_dies(KILLED);
    if (!bot_is_alive())
        return;
    struct transfer *transfer = malloc(sizeof *transfer);
    if (!transfer)
        abort();
    *transfer = (struct transfer){
        .network = network,
        .is_poll = is_poll,
        .fate = SOUND,
        .due_at = world.now + between(1, 80),
        .gives_up_at = world.now + (request->timeout_ms ? request->timeout_ms : SECONDS(30)),
        .done = done,
        .context = context};
    read_request(&transfer->exchange, request, target);
    if (!bot_can_reach(network))
        transfer->fate = one_in(2) ? REFUSED : SWALLOWED;
    else if (fault_strikes())
        transfer->fate = one_in(3) ? (enum fate)roll(FATES) : http->usual_fault;
    else if (is_poll && world.is_congested)
        transfer->fate = SLOW;
    totals.request_faults += transfer->fate != SOUND && transfer->fate != SLOW;
    if (!is_poll)
        http->last_send = world.now;
    TAILQ_INSERT_TAIL(&http->transfers, transfer, link);
}

static void start_back(struct transfer *transfer)
{
    struct exchange *exchange = &transfer->exchange;
    enum fate fate = transfer->fate;
    transfer->leg = INBOUND;
    transfer->due_at = fate == SWALLOWED || fate == UNANSWERED
                           ? NEVER
                           : world.now + between(1, fate == SLOW ? SECONDS(25) : 80);
    if (fate == THROTTLED) {
        servers[transfer->network]->throttle(exchange, between(1, 20));
    } else if (fate == BAD_GATEWAY || fate == LATE_BAD_GATEWAY) {
        exchange->status = 500 + roll(5);
        exchange->answer = "<html><h1>Bad Gateway</h1></html>";
    } else if (fate == CUT_OFF) { /* as through a proxy that gives no length */
        exchange->answer = scratch_copy(&exchange->scratch, exchange->answer,
                                        (size_t)roll((int)strlen(exchange->answer)));
    } else if (fate == REFUSED || fate == RESET) {
        exchange->status = 0;
    }
}

static void reach_server(struct transfer *transfer)
{
    if (transfer->fate >= SOUND) {
        servers[transfer->network]->serve(&transfer->exchange);
        if (!transfer->is_poll && mishap_strikes(KILL_AFTER_SEND))
            bot_dies(KILLED);
    }
    transfer->leg = HELD;
    transfer->due_at = transfer->exchange.held_until;
    if (transfer->fate < SOUND || transfer->exchange.status)
        start_back(transfer);
}

static void drop(struct transfer *transfer)
{
    TAILQ_REMOVE(&wires.transfers, transfer, link);
    scratch_free(&transfer->exchange.scratch);
    free(transfer);
}

static void finish(struct transfer *transfer)
{
    const struct exchange *exchange = &transfer->exchange;
    bool is_in_time = transfer->leg == INBOUND && transfer->due_at <= transfer->gives_up_at;
    struct http_response response = {.body = "",
                                     .error = is_in_time ? "the connection broke" : "timed out"};
    if (is_in_time && exchange->status)
        response = (struct http_response){
            .status = exchange->status, .body = exchange->answer, .size = strlen(exchange->answer)};
    if (exchange->posted_in && (!is_in_time || transfer->fate > SLOW))
        exchange->posted_in->is_in_doubt = true;
    trace("  %s (%s): %d %.300s", exchange->path, fate_names[transfer->fate], response.status,
          response.body);
    transfer->done(transfer->context, &response);
    drop(transfer);
}

/* What a dead bot had already sent may still arrive. */
void http_close(struct http *http)
{
    for (struct transfer *transfer = TAILQ_FIRST(&http->transfers), *next; transfer;
         transfer = next) {
        next = TAILQ_NEXT(transfer, link);
        if (transfer->leg == OUTBOUND && one_in(2))
            reach_server(transfer);
        drop(transfer);
    }
}

/* Held polls come last, to see what the others have brought. */
static void carry_requests(void)
{
    struct transfer *transfer;
    TAILQ_FOREACH(transfer, &wires.transfers, link)
        if (transfer->leg == OUTBOUND && transfer->due_at <= world.now)
            reach_server(transfer);
    TAILQ_FOREACH(transfer, &wires.transfers, link)
        if (transfer->leg == HELD)
            reach_server(transfer);
}

static bool deliver_answers(void)
{
    bool has_delivered = false;
    for (struct transfer *transfer = TAILQ_FIRST(&wires.transfers), *next;
         transfer && bot_is_alive(); transfer = next) {
        next = TAILQ_NEXT(transfer, link);
        if (world.now >= transfer->gives_up_at ||
            (transfer->leg == INBOUND && world.now >= transfer->due_at)) {
            finish(transfer);
            has_delivered = true;
        }
    }
    return has_delivered;
}

static int64_t next_change(int64_t wake_at)
{
    int64_t at_servers = run_next_event();
    const struct transfer *transfer;
    TAILQ_FOREACH(transfer, &wires.transfers, link) {
        wake_at = earlier(wake_at, earlier(transfer->gives_up_at, transfer->due_at));
        if (transfer->leg != INBOUND)
            at_servers = earlier(at_servers, transfer->due_at);
    }
    return earlier(at_servers, later(wake_at, world.frozen_until));
}

void http_wait(struct http *http, const int *watched, int count, int64_t timeout_ms)
{
    int64_t wake_at =
        earlier(world.now + earlier(timeout_ms, HOURS(1)), engines_next_output(watched, count));
    http->turns_awake = wake_at > world.now ? 0 : http->turns_awake + 1;
    if (http->turns_awake > MOST_TURNS_AWAKE)
        fail("running", "the loop spins without sleeping");
    wake_at = later(wake_at, world.now + 1);
    for (enum condition before = world.condition; bot_is_alive() && world.condition == before;) {
        run_until(next_change(wake_at));
        carry_requests();
        if (world.now >= world.frozen_until && (deliver_answers() || world.now >= wake_at))
            break;
    }
    if (!bot_is_alive())
        run_abandon_bot();
}

void network_cut(enum network network, int64_t ms)
{
    world.cut_until[network] = later(world.cut_until[network], world.now + ms);
    struct transfer *transfer;
    TAILQ_FOREACH(transfer, &wires.transfers, link) {
        if (transfer->network == network) {
            transfer->fate = one_in(2) ? RESET : UNANSWERED;
            start_back(transfer);
        }
    }
}

int64_t network_last_send(void)
{
    return wires.last_send;
}
