#include "bot/service/courier.h"

#include "bot/base/clock.h"
#include "bot/service/delivery_build.h"
#include "bot/service/delivery_record.h"
#include "bot/service/lanes.h"
#include "rules/out_of_memory.h"

#include <stdlib.h>

enum {
    MAX_IN_FLIGHT = 64,
    MAX_TIDYING_IN_FLIGHT = 32,
    SINGLE_FILE_MS = 20000,
    MOST_TRIES_TO_TIDY = 6,
    FEW_FAILURES = 5,     /* some fifteen seconds of them; one broken chat must not hold up all */
    BUSY_CHAT_MS = 1000,  /* before another look at whether its replies have left */
    BURSTS_A_WINDOW = 3,  /* so that a newcomer need not wait for a whole window to pass */
    TIDYING_PERCENT = 80, /* of the account's allowance in use, past which nothing is tidied */
    BUTTONS_PERCENT = 50, /* the same of a chat's, for taking old buttons away */
    SHORT_PERCENT = 60,   /* of a group's, from which it counts as short */
    LONG_WAIT_MS = 2000,
    MOST_COUNTED = 200,
};

/* A delivery under way. */
struct flight {
    TAILQ_ENTRY(flight) link;
    struct line *line;
    struct reply reply; /* as far as delivery_record needs it */
    struct delivery delivery;
};

struct courier {
    struct platform *platform;
    struct store *store;
    struct painter *painter;
    bool is_paced;
    struct lanes *lanes;
    TAILQ_HEAD(, flight) flights;
    int in_flight, tidying_in_flight;
    bool has_scanned;
    int64_t newest_reply_seen;
    struct pace pace;
    int64_t paused_until;   /* by a server whose limit is for the whole account */
    int64_t retrying_until; /* a reply that has failed only a few times sleeps until then */
    int64_t held_at;        /* when the account's allowance last made replies wait */
    struct reply_times reply_times;
};

static int64_t account_allows_at(const struct courier *courier, bool for_tidying)
{
    struct pace_rule rule = courier->platform->kind->account_pace;
    struct pace_rule burst = {rule.count / BURSTS_A_WINDOW, rule.window_ms / BURSTS_A_WINDOW};
    return later(
        courier->paused_until,
        later(pace_next(&courier->pace, burst),
              pace_next(&courier->pace, pace_share(rule, for_tidying ? TIDYING_PERCENT : 100))));
}

static bool take_spare_call(void *context)
{
    struct courier *courier = context;
    int64_t now = clock_steady();
    if (account_allows_at(courier, true) > now)
        return false;
    pace_record(&courier->pace, now);
    return true;
}

struct courier *courier_open(struct platform *platform, struct painter *painter, bool is_paced)
{
    struct courier *courier = calloc(1, sizeof *courier);
    if (!courier)
        out_of_memory();
    *courier = (struct courier){
        platform, platform->account.store, painter, is_paced, lanes_open(), .held_at = -1};
    TAILQ_INIT(&courier->flights);
    platform->take_spare_call = is_paced ? take_spare_call : NULL;
    platform->courier = courier;
    platform->is_paced = is_paced;
    return courier;
}

static void free_flight(struct flight *flight)
{
    scratch_free(&flight->delivery.scratch);
    free(flight);
}

void courier_close(struct courier *courier)
{
    for (struct flight *flight = TAILQ_FIRST(&courier->flights), *next; flight; flight = next) {
        next = TAILQ_NEXT(flight, link);
        free_flight(flight);
    }
    lanes_close(courier->lanes);
    free(courier);
}

static bool is_tidying(const struct line *line)
{
    return line->kind != LINE_OF_REPLIES;
}

void courier_record(struct courier *courier)
{
    struct flight *flight;
    TAILQ_FOREACH(flight, &courier->flights, link) {
        struct delivery *delivery = &flight->delivery;
        if (delivery->outcome == DELIVERY_RETRY && !delivery->wait_ms && is_tidying(flight->line) &&
            flight->line->failures + 1 >= MOST_TRIES_TO_TIDY)
            delivery->outcome = DELIVERY_REFUSED;
        if (delivery->outcome != DELIVERY_PENDING)
            delivery_record(delivery, &flight->reply);
    }
}

static void settle(struct courier *courier, struct line *line, const struct delivery *delivery)
{
    int64_t now = clock_steady();
    bool is_unsent =
        delivery->outcome == DELIVERY_RETRY || delivery->outcome == DELIVERY_CHAT_MOVED;
    line->was_held = is_unsent && delivery->wait_ms > 0;
    if (!is_unsent) {
        line->failures = 0;
        line->may_have_arrived = false;
        lanes_put_last(courier->lanes, line, now);
    } else if (!line->was_held) {
        line->may_have_arrived = true;
        lanes_put_asleep(courier->lanes, line, now + backoff_after_failure(&line->failures));
        if (!is_tidying(line) && line->failures <= FEW_FAILURES)
            courier->retrying_until = later(courier->retrying_until, line->time);
    } else if (delivery->holds_account) { /* it has not had its turn, so it is next */
        courier->paused_until = later(courier->paused_until, now + delivery->wait_ms);
        lanes_put_first(courier->lanes, line, now);
    } else {
        lanes_put_asleep(courier->lanes, line, now + delivery->wait_ms);
    }
}

void courier_settle(struct courier *courier)
{
    for (struct flight *flight = TAILQ_FIRST(&courier->flights), *next; flight; flight = next) {
        next = TAILQ_NEXT(flight, link);
        if (flight->delivery.outcome == DELIVERY_PENDING)
            continue;
        if (flight->delivery.outcome == DELIVERY_SENT && flight->reply.asked_at)
            reply_times_note(&courier->reply_times,
                             later(0, clock_wall() - flight->reply.asked_at));
        courier->in_flight--;
        courier->tidying_in_flight -= is_tidying(flight->line);
        settle(courier, flight->line, &flight->delivery);
        TAILQ_REMOVE(&courier->flights, flight, link);
        free_flight(flight);
    }
}

static void find_new_replies(struct courier *courier, int64_t now)
{
    struct backlog_list list = outbox_chats(courier->store, courier->newest_reply_seen);
    for (int i = 0; i < list.count; i++) {
        const struct backlog *backlog = &list.chats[i];
        courier->newest_reply_seen = later(courier->newest_reply_seen, backlog->newest_reply);
        if (backlog->account == courier->platform->account.id)
            lanes_fill(courier->lanes, backlog, now)->may_have_arrived |= !courier->has_scanned;
    }
    courier->has_scanned = true;
}

/* For the last of that many sends, within that share of the chat's allowance. */
static int64_t chat_allows_at(const struct courier *courier, const struct pace *pace, bool is_group,
                              int sends, int percent, int64_t now)
{
    const struct platform_kind *kind = courier->platform->kind;
    return later(pace_after(pace, pace_share(kind->chat_pace, percent), sends, now),
                 is_group ? pace_after(pace, pace_share(kind->group_pace, percent), sends, now)
                          : now);
}

/* Only these count against a chat's own limits. */
static bool is_visible(const struct reply *reply)
{
    return reply->kind == REPLY_MESSAGE || reply->kind == REPLY_NEW_CHOICES;
}

static int64_t line_may_send_at(const struct courier *courier, const struct line *line,
                                const struct reply *reply, int64_t now)
{
    const struct lane *lane = line->lane;
    if (!is_visible(reply))
        return now;
    if (is_tidying(line) && lane->lines[LINE_OF_REPLIES].state != LINE_EMPTY)
        return now + BUSY_CHAT_MS;
    return chat_allows_at(courier, &lane->pace, lane->is_group, 1,
                          is_tidying(line) ? BUTTONS_PERCENT : 100, now);
}

/* Returns whether it has ended already. */
static bool send_reply(struct courier *courier, struct line *line, const struct reply *reply,
                       const struct chat *chat)
{
    struct flight *flight = calloc(1, sizeof *flight);
    if (!flight)
        out_of_memory();
    flight->line = line;
    flight->delivery.platform = courier->platform;
    delivery_build(&flight->delivery, reply, chat, courier->painter);
    flight->reply = (struct reply){.id = flight->delivery.id,
                                   .kind = reply->kind,
                                   .chat = reply->chat,
                                   .target = flight->delivery.target,
                                   .choices = flight->delivery.choices,
                                   .game = reply->game,
                                   .challenge = reply->challenge,
                                   .question = reply->question,
                                   .tidying = reply->tidying,
                                   .asked_at = reply->asked_at};
    TAILQ_INSERT_TAIL(&courier->flights, flight, link);
    courier->in_flight++;
    courier->tidying_in_flight += is_tidying(line);
    if (courier->is_paced)
        pace_record(&courier->pace, clock_steady());
    if (courier->is_paced && is_visible(reply))
        pace_record(&line->lane->pace, clock_steady());
    courier->platform->kind->deliver(courier->platform, &flight->delivery);
    return flight->delivery.outcome != DELIVERY_PENDING;
}

/* Starts the line's first reply, or gives the line back. Returns whether a delivery has ended. */
static bool advance(struct courier *courier, struct line *line, int64_t now)
{
    struct store *store = courier->store;
    struct reply reply;
    bool has_reply = outbox_first_in(store, line->lane->chat, line->kind, &reply);
    int64_t allowed_at = has_reply ? line_may_send_at(courier, line, &reply, now) : now;
    line->was_held |= allowed_at > now || line->time <= courier->held_at;
    while (has_reply && allowed_at <= now && line->was_held && !line->may_have_arrived &&
           fold_into_newer_board(store, &reply))
        has_reply = outbox_first_in(store, line->lane->chat, line->kind, &reply);
    struct chat chat =
        has_reply && allowed_at <= now ? chat_get(store, line->lane->chat) : (struct chat){0};
    if (chat.id)
        return send_reply(courier, line, &reply, &chat);
    if (has_reply || store_failed(store))
        lanes_put_asleep(courier->lanes, line, later(allowed_at, now + 1));
    else
        lanes_put_empty(courier->lanes, line, now);
    return false;
}

/* Returns when there is next a reason to try. */
static int64_t serve(struct courier *courier, bool for_tidying, int64_t now)
{
    /* Near a server's limit, chats that went together would race for it, and not take turns. */
    int most_in_flight =
        courier->paused_until && now < courier->paused_until + SINGLE_FILE_MS ? 1 : MAX_IN_FLIGHT;
    int64_t wake_at = NEVER;
    while (lanes_have_ready(courier->lanes, for_tidying) && courier->in_flight < most_in_flight &&
           (!for_tidying || courier->tidying_in_flight < MAX_TIDYING_IN_FLIGHT) &&
           !store_failed(courier->store)) {
        int64_t allowed_at = account_allows_at(courier, for_tidying);
        if (allowed_at > now) {
            courier->held_at = for_tidying ? courier->held_at : now;
            return earlier(wake_at, allowed_at);
        }
        if (advance(courier, lanes_take(courier->lanes, for_tidying), now))
            wake_at = now;
    }
    return wake_at;
}

int64_t courier_dispatch(struct courier *courier)
{
    int64_t now = clock_steady();
    find_new_replies(courier, now);
    courier->platform->has_waiting_replies = !courier_is_idle(courier); /* until it is ready */
    if (courier->platform->state != PLATFORM_READY)
        return NEVER;
    lanes_wake(courier->lanes, now);
    int64_t wake_at = serve(courier, false, now);
    if (!lanes_have_ready(courier->lanes, false))
        wake_at = earlier(wake_at, serve(courier, true, now));
    courier->platform->has_waiting_replies = lanes_have_ready(courier->lanes, false) ||
                                             courier->in_flight > courier->tidying_in_flight ||
                                             now < courier->retrying_until;
    return earlier(wake_at, lanes_next_waking(courier->lanes));
}

struct outlook courier_outlook(const struct courier *courier, const struct chat *chat)
{
    if (!courier->is_paced)
        return (struct outlook){0};
    int64_t now = clock_steady();
    const struct platform_kind *kind = courier->platform->kind;
    const struct lane *lane = lanes_find(courier->lanes, chat->id);
    const struct pace *pace = lane ? &lane->pace : &(struct pace){0};
    const struct line *line = lane ? &lane->lines[LINE_OF_REPLIES] : &(struct line){0};
    int waiting =
        outbox_count(courier->store, chat->id, MOST_COUNTED) - (line->state == LINE_TAKEN);
    int64_t in_turn_ms = kind->account_pace.count == 0
                             ? 0
                             : lanes_ahead_of(courier->lanes, lane, now) *
                                   kind->account_pace.window_ms / kind->account_pace.count;
    int64_t free_at =
        later(later(courier->paused_until, line->state == LINE_ASLEEP ? line->time : 0),
              chat_allows_at(courier, pace, chat->is_group, waiting, 100, now));
    bool is_crowded =
        chat->is_group &&
        pace_after(pace, pace_share(kind->group_pace, SHORT_PERCENT), waiting + 1, now) > now;
    return (struct outlook){free_at - now + in_turn_ms, is_crowded || in_turn_ms > LONG_WAIT_MS};
}

struct reply_times *courier_reply_times(struct courier *courier)
{
    return &courier->reply_times;
}

void courier_rescan(struct courier *courier)
{
    courier->newest_reply_seen = 0;
}

bool courier_is_idle(const struct courier *courier)
{
    return lanes_are_empty(courier->lanes);
}

bool courier_is_sending(const struct courier *courier)
{
    return courier->in_flight > 0;
}
