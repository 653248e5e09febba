#include "bot/matrix/arrivals.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/content.h"
#include "bot/matrix/crypto/megolm_in.h"
#include "bot/net/digest.h"

#include <inttypes.h>
#include <stdlib.h>

enum { KEY_WAIT_MS = 12000, GROUP_COMPLAINT_MS = 10000 };

/* In a group most messages are talk, so a burst under one broken session gets one complaint. It is
 * shorter than the wait for a key, so a message that is sent again gets its own. */
static void complain(struct matrix *matrix, const cJSON *content, struct event *event)
{
    const char *session = json_text(content, "session_id");
    const char *key =
        scratch_printf(matrix->scratch, "unreadable %s %s %" PRId64, event->sender.address,
                       session ? session : "", clock_wall() / GROUP_COMPLAINT_MS);
    log_warning("Matrix: cannot decrypt %s from %s", event->message, event->sender.address);
    event->kind = EVENT_UNREADABLE;
    content_read_relation(matrix, json_object(content, "m.relates_to"), event);
    if (!event->in_group || inbox_first_sight(matrix->platform.account,
                                              digest_of(matrix->scratch, key), NULL, clock_wall()))
        inbox_add(matrix->store, event);
}

/* False if the message must wait for its key. */
static bool read_message(struct matrix *matrix, const struct room *room, const cJSON *message,
                         bool is_last_try)
{
    struct event event = room_event(matrix, room, EVENT_MESSAGE, json_text(message, "sender"));
    event.message = json_text(message, "event_id");
    event.sent_at = room_sent_at(message);
    const cJSON *outer = json_object(message, "content"), *plain = message;
    enum opening opening = json_text_is(message, "type", "m.room.encrypted")
                               ? megolm_in_open(matrix, room->id, message, &plain)
                               : OPENED;
    if (opening == NO_KEY && !is_last_try)
        return false;
    if (opening == REPLAYED) {
        log_warning("Matrix: %s from %s is a replay, and is ignored", event.message,
                    event.sender.address);
    } else if (opening != OPENED) {
        complain(matrix, outer, &event);
    } else if (json_text_is(plain, "type", "m.room.message")) {
        const cJSON *content = json_object(plain, "content");
        const cJSON *relation =
            json_object(json_object(outer, "m.relates_to") ? outer : content, "m.relates_to");
        if (content_read(matrix, content, relation, &event))
            inbox_add(matrix->store, &event);
    }
    return true;
}

static bool deliver(struct matrix *matrix, const struct room *room, const cJSON *message,
                    bool is_last_try)
{
    const char *id = json_text(message, "event_id");
    bool is_done = !id || !crash_guard_enter_named("event", id) ||
                   read_message(matrix, room, message, is_last_try);
    crash_guard_leave();
    return is_done;
}

static bool is_held_up(struct matrix *matrix, const char *room)
{
    struct entry_list parked = account_list(matrix->platform.account, TOPIC_PARKED);
    for (int i = 0; i < parked.count; i++)
        if (json_text_is(json_read(matrix->scratch, parked.entries[i].value), "room", room))
            return true;
    return false;
}

static void park(struct matrix *matrix, const cJSON *record)
{
    struct entry_list parked = account_list(matrix->platform.account, TOPIC_PARKED);
    long long last = parked.count ? strtoll(parked.entries[parked.count - 1].key, NULL, 10) : 0;
    state_set_json(matrix, TOPIC_PARKED, scratch_printf(matrix->scratch, "%018lld", last + 1),
                   record);
}

static void report_leaving(struct matrix *matrix, const struct room *room, const char *user,
                           int64_t sent_at)
{
    struct event left = room_event(matrix, room, EVENT_PERSON_LEFT, user);
    left.sent_at = sent_at;
    inbox_add(matrix->store, &left);
}

void arrivals_take_leaving(struct matrix *matrix, const struct room *room, const char *user,
                           int64_t sent_at)
{
    if (is_held_up(matrix, room->id))
        park(matrix, json_build(matrix->scratch, "{'room':%s,'leaver':%s,'sent_at':%d}", room->id,
                                user, sent_at));
    else
        report_leaving(matrix, room, user, sent_at);
}

void arrivals_take(struct matrix *matrix, const struct room *room, const cJSON *event)
{
    const char *id = json_text(event, "event_id"), *sender = json_text(event, "sender");
    bool is_message = json_text_is(event, "type", "m.room.message") ||
                      json_text_is(event, "type", "m.room.encrypted");
    bool is_redacted = cJSON_GetArraySize(json_object(event, "content")) == 0;
    if (!id || !sender || !is_message || is_redacted || json_text(event, "state_key") ||
        !inbox_first_sight(matrix->platform.account, id, sender, clock_wall()) ||
        text_equal(sender, matrix->user))
        return;
    if (is_held_up(matrix, room->id) || !deliver(matrix, room, event, false))
        park(matrix, json_build(matrix->scratch, "{'room':%s,'at':%d,'event':%j}", room->id,
                                clock_wall(), event));
}

void arrivals_retry(struct matrix *matrix, bool may_give_up)
{
    cJSON *blocked = json_build(matrix->scratch, "{}");
    struct entry_list parked = account_list(matrix->platform.account, TOPIC_PARKED);
    for (int i = 0; i < parked.count; i++) {
        const cJSON *record = json_read(matrix->scratch, parked.entries[i].value);
        const char *leaver = json_text(record, "leaver");
        struct room room = room_load(matrix, json_text(record, "room"));
        bool is_last_try =
            may_give_up && llabs(clock_wall() - json_int(record, "at", 0)) >= KEY_WAIT_MS;
        if (json_text(blocked, room.id))
            continue;
        if (leaver)
            report_leaving(matrix, &room, leaver, json_int(record, "sent_at", 0));
        if (leaver || !room.is_joined ||
            deliver(matrix, &room, json_object(record, "event"), is_last_try))
            state_set_json(matrix, TOPIC_PARKED, parked.entries[i].key, NULL);
        else
            json_set_text(blocked, room.id, "");
    }
}

bool arrivals_are_waiting(struct matrix *matrix)
{
    return account_list(matrix->platform.account, TOPIC_PARKED).count > 0;
}
