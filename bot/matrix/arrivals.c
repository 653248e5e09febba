#include "bot/matrix/arrivals.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/matrix/late_keys.h"
#include "bot/matrix/message_in.h"
#include "bot/matrix/sent_time.h"

#include <stdlib.h>

enum { KEY_WAIT_MS = 12000 };

static const char *whose(const cJSON *record)
{
    const char *leaver = json_text(record, "leaver");
    return leaver ? leaver : json_text(json_object(record, "event"), "sender");
}

/* `waiting` is {room: {user: ""}}, of those who have something parked. */
static void note_waiting(cJSON *waiting, const cJSON *record)
{
    json_set_text(json_child(waiting, json_text(record, "room")), whose(record), "");
}

static bool waits_behind(struct matrix *matrix, const cJSON *waiting, const char *room,
                         const char *user)
{
    const cJSON *other;
    cJSON_ArrayForEach(other, json_object(waiting, room))
        if (matrix->poll.has_more_keys || text_equal(other->string, user) ||
            inbox_is_playing(matrix->platform.account, room, user, other->string))
            return true;
    return false;
}

static bool is_held_up(struct matrix *matrix, const char *room, const char *user)
{
    struct scratch scratch = {0}; /* a backlog asks this for each of its messages */
    cJSON *waiting = json_build(&scratch, "{}");
    struct entry_list parked = account_list(matrix->platform.account, TOPIC_PARKED);
    for (int i = 0; i < parked.count; i++)
        note_waiting(waiting, json_read(&scratch, parked.entries[i].value));
    bool is_held = waits_behind(matrix, waiting, room, user);
    scratch_free(&scratch);
    return is_held;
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
    if (is_held_up(matrix, room->id, user))
        state_append(matrix, TOPIC_PARKED,
                     json_build(matrix->scratch, "{'room':%s,'leaver':%s,'sent_at':%d}", room->id,
                                user, sent_at));
    else
        report_leaving(matrix, room, user, sent_at);
}

void arrivals_take(struct matrix *matrix, const struct room *room, const cJSON *event)
{
    const char *id = json_text(event, "event_id"), *sender = json_text(event, "sender");
    bool is_plain = json_text_is(event, "type", "m.room.message");
    bool is_message = is_plain || json_text_is(event, "type", "m.room.encrypted") ||
                      json_text_is(event, "type", "m.reaction"); /* apps do not encrypt these */
    bool is_redacted = cJSON_GetArraySize(json_object(event, "content")) == 0;
    if (!id || !sender || !is_message || is_redacted || json_text(event, "state_key") ||
        !inbox_first_sight(matrix->platform.account, id, sender, clock_wall()) ||
        text_equal(sender, matrix->user))
        return;
    struct message_in message = {room, event, .sent_at = sent_time(matrix, event)};
    if (is_plain && room->is_encrypted)
        message_in_refuse(matrix, message);
    else if (is_held_up(matrix, room->id, sender) || !message_in_read(matrix, message))
        state_append(matrix, TOPIC_PARKED,
                     json_build(matrix->scratch, "{'room':%s,'at':%d,'sent_at':%d,'event':%j}",
                                room->id, clock_wall(), message.sent_at, event));
}

/* False if it must wait longer. */
static bool release(struct matrix *matrix, const cJSON *record)
{
    struct room room = room_load(matrix, json_text(record, "room"));
    struct message_in message = {&room, json_object(record, "event"),
                                 .sent_at = json_int(record, "sent_at", 0)};
    if (!message.event) {
        report_leaving(matrix, &room, whose(record), message.sent_at);
    } else if (room.is_joined && !message_in_read(matrix, message)) {
        if (matrix->poll.has_more_keys ||
            llabs(clock_wall() - json_int(record, "at", 0)) < KEY_WAIT_MS)
            return false;
        late_keys_keep(matrix, message);
    }
    return true;
}

void arrivals_retry(struct matrix *matrix)
{
    cJSON *waiting = json_build(matrix->scratch, "{}");
    struct entry_list parked = account_list(matrix->platform.account, TOPIC_PARKED);
    for (int i = 0; i < parked.count; i++) {
        const cJSON *record = json_read(matrix->scratch, parked.entries[i].value);
        if (!waits_behind(matrix, waiting, json_text(record, "room"), whose(record)) &&
            release(matrix, record))
            state_set_json(matrix, TOPIC_PARKED, parked.entries[i].key, NULL);
        else
            note_waiting(waiting, record);
    }
}

bool arrivals_are_waiting(struct matrix *matrix)
{
    return account_list(matrix->platform.account, TOPIC_PARKED).count > 0;
}
