#include "bot/service/courier.h"

#include "bot/base/clock.h"
#include "bot/net/pace.h"
#include "bot/service/delivery_build.h"
#include "bot/service/delivery_record.h"

#include <stdlib.h>
#include <sys/queue.h>

enum { MAX_IN_FLIGHT = 64, SINGLE_FILE_MS = 20000, BUCKETS = 1024 };

/* A chat that has replies waiting, or sent some so lately that its pace still matters. */
struct lane {
    TAILQ_ENTRY(lane) link, sending_link;
    LIST_ENTRY(lane) bucket_link;
    int64_t chat;
    bool is_group, is_empty;
    bool is_sending;
    bool was_held;         /* by a rate limit, since its last reply left */
    bool may_have_arrived; /* its first reply, in a try that failed or before a restart */
    int64_t resume_at;
    int failures;
    struct pace pace;
    struct reply reply; /* the one being sent, as far as delivery_record needs it */
    struct delivery delivery;
};

TAILQ_HEAD(lanes, lane);

struct courier {
    struct platform *platform;
    struct store *store;
    struct painter *painter;
    bool is_paced;
    struct lanes lanes;                 /* whoever has waited longest is first */
    struct lanes sending;               /* those of them with a delivery */
    LIST_HEAD(, lane) buckets[BUCKETS]; /* and all of them again, by chat */
    bool has_scanned;
    int64_t newest_reply_seen;
    int in_flight;
    struct pace pace;
    int64_t paused_until; /* by a server whose limit is for the whole account */
};

struct courier *courier_open(struct platform *platform, struct painter *painter, bool is_paced)
{
    struct courier *courier = calloc(1, sizeof *courier);
    if (!courier)
        abort();
    courier->platform = platform;
    courier->store = platform->account.store;
    courier->painter = painter;
    courier->is_paced = is_paced;
    TAILQ_INIT(&courier->lanes);
    TAILQ_INIT(&courier->sending);
    return courier;
}

void courier_close(struct courier *courier)
{
    for (struct lane *lane = TAILQ_FIRST(&courier->lanes), *next; lane; lane = next) {
        next = TAILQ_NEXT(lane, link);
        scratch_free(&lane->delivery.scratch);
        free(lane);
    }
    free(courier);
}

static bool has_ended(const struct lane *lane)
{
    return lane->is_sending && lane->delivery.outcome != DELIVERY_PENDING;
}

void courier_record(struct courier *courier)
{
    struct lane *lane;
    TAILQ_FOREACH(lane, &courier->sending, sending_link)
        if (has_ended(lane))
            delivery_record(&lane->delivery, &lane->reply);
}

static void settle(struct courier *courier, struct lane *lane)
{
    const struct delivery *delivery = &lane->delivery;
    bool is_unsent =
        delivery->outcome == DELIVERY_RETRY || delivery->outcome == DELIVERY_CHAT_MOVED;
    lane->was_held = is_unsent && delivery->wait_ms > 0;
    if (!is_unsent) {
        lane->failures = 0;
        lane->may_have_arrived = false;
    } else if (!lane->was_held) {
        lane->resume_at = clock_steady() + backoff_after_failure(&lane->failures);
        lane->may_have_arrived = true;
    } else if (delivery->holds_account) { /* it has not had its turn, so it is next */
        courier->paused_until = later(courier->paused_until, clock_steady() + delivery->wait_ms);
        TAILQ_REMOVE(&courier->lanes, lane, link);
        TAILQ_INSERT_HEAD(&courier->lanes, lane, link);
    } else {
        lane->resume_at = clock_steady() + delivery->wait_ms;
    }
    scratch_free(&lane->delivery.scratch);
    lane->is_sending = false;
    TAILQ_REMOVE(&courier->sending, lane, sending_link);
    courier->in_flight--;
}

void courier_settle(struct courier *courier)
{
    for (struct lane *lane = TAILQ_FIRST(&courier->sending), *next; lane; lane = next) {
        next = TAILQ_NEXT(lane, sending_link);
        if (has_ended(lane))
            settle(courier, lane);
    }
}

static struct lane *lane_of(struct courier *courier, int64_t chat)
{
    struct lane *lane;
    LIST_FOREACH(lane, &courier->buckets[chat % BUCKETS], bucket_link)
        if (lane->chat == chat)
            return lane;
    lane = calloc(1, sizeof *lane);
    if (!lane)
        abort();
    lane->chat = chat;
    LIST_INSERT_HEAD(&courier->buckets[chat % BUCKETS], lane, bucket_link);
    TAILQ_INSERT_TAIL(&courier->lanes, lane, link);
    return lane;
}

static void find_new_replies(struct courier *courier)
{
    struct backlog_list list = outbox_chats(courier->store, courier->newest_reply_seen);
    for (const struct backlog *backlog = list.chats; backlog < list.chats + list.count; backlog++) {
        courier->newest_reply_seen = later(courier->newest_reply_seen, backlog->newest_reply);
        if (backlog->account != courier->platform->account.id)
            continue;
        struct lane *lane = lane_of(courier, backlog->chat);
        lane->is_empty = false;
        lane->may_have_arrived |= !courier->has_scanned;
    }
    courier->has_scanned = true;
}

static struct pace_rule group_rule(const struct courier *courier, const struct lane *lane)
{
    return lane->is_group ? courier->platform->kind->group_pace : (struct pace_rule){0};
}

/* Only these count against a chat's own limits. */
static bool is_visible(const struct reply *reply)
{
    return reply->kind == REPLY_MESSAGE || reply->kind == REPLY_NEW_CHOICES;
}

static void send_reply(struct courier *courier, struct lane *lane, const struct reply *reply)
{
    struct chat chat = chat_get(courier->store, lane->chat);
    if (!chat.id)
        return;
    lane->is_group = chat.is_group;
    lane->is_sending = true;
    lane->reply = (struct reply){.id = reply->id,
                                 .chat = reply->chat,
                                 .game = reply->game,
                                 .challenge = reply->challenge,
                                 .question = reply->question,
                                 .tidying = reply->tidying};
    lane->delivery = (struct delivery){.platform = courier->platform};
    delivery_build(&lane->delivery, reply, &chat, courier->painter);
    lane->reply.choices = lane->delivery.choices;
    TAILQ_INSERT_TAIL(&courier->sending, lane, sending_link);
    courier->in_flight++;
    if (courier->is_paced)
        pace_record(&courier->pace, clock_steady());
    if (courier->is_paced && is_visible(reply))
        pace_record(&lane->pace, clock_steady());
    courier->platform->kind->deliver(courier->platform, &lane->delivery);
}

/* Starts the lane's next reply if it may. Returns when the lane next needs a look. */
static int64_t advance(struct courier *courier, struct lane *lane, int64_t now)
{
    const struct platform_kind *kind = courier->platform->kind;
    if (now < lane->resume_at)
        return lane->resume_at;
    struct reply reply;
    if (!outbox_first(courier->store, lane->chat, &reply)) {
        lane->is_empty = !store_failed(courier->store);
        return NEVER;
    }
    int64_t allowed_at =
        later(courier->paused_until, pace_next(&courier->pace, kind->account_pace));
    if (is_visible(&reply))
        allowed_at = later(allowed_at, later(pace_next(&lane->pace, kind->chat_pace),
                                             pace_next(&lane->pace, group_rule(courier, lane))));
    if (now < allowed_at) {
        lane->was_held = true;
        return lane->resume_at = allowed_at;
    }
    while (lane->was_held && !lane->may_have_arrived &&
           fold_into_newer_board(courier->store, &reply))
        if (!outbox_first(courier->store, lane->chat, &reply))
            return now;
    send_reply(courier, lane, &reply);
    return has_ended(lane) ? now : NEVER;
}

static bool is_spent(const struct courier *courier, const struct lane *lane, int64_t now)
{
    return lane->is_empty &&
           now >= pace_forgotten_at(&lane->pace, courier->platform->kind->chat_pace) &&
           now >= pace_forgotten_at(&lane->pace, group_rule(courier, lane));
}

int64_t courier_dispatch(struct courier *courier)
{
    find_new_replies(courier);
    if (courier->platform->state != PLATFORM_READY)
        return NEVER;
    int64_t now = clock_steady(), wake_at = NEVER;
    /* Near a server's limit, chats that went together would race for it, and not take turns. */
    int most_in_flight =
        courier->paused_until && now < courier->paused_until + SINGLE_FILE_MS ? 1 : MAX_IN_FLIGHT;
    struct lanes served = TAILQ_HEAD_INITIALIZER(served);
    for (struct lane *lane = TAILQ_FIRST(&courier->lanes), *next;
         lane && courier->in_flight < most_in_flight; lane = next) {
        next = TAILQ_NEXT(lane, link);
        if (lane->is_sending)
            continue;
        if (!lane->is_empty)
            wake_at = earlier(wake_at, advance(courier, lane, now));
        if (lane->is_sending) {
            TAILQ_REMOVE(&courier->lanes, lane, link);
            TAILQ_INSERT_TAIL(&served, lane, link);
        } else if (is_spent(courier, lane, now)) {
            TAILQ_REMOVE(&courier->lanes, lane, link);
            LIST_REMOVE(lane, bucket_link);
            free(lane);
        }
    }
    TAILQ_CONCAT(&courier->lanes, &served, link);
    return wake_at;
}

void courier_rescan(struct courier *courier)
{
    courier->newest_reply_seen = 0;
}

bool courier_is_idle(const struct courier *courier)
{
    const struct lane *lane;
    TAILQ_FOREACH(lane, &courier->lanes, link)
        if (!lane->is_empty)
            return false;
    return true;
}

bool courier_is_sending(const struct courier *courier)
{
    return courier->in_flight > 0;
}
