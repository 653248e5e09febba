#include "bot/matrix/forgetting.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/matrix/backfill.h"
#include "bot/matrix/crypto/megolm_out.h"
#include "bot/matrix/rooms.h"
#include "store/outbox.h"

#include <string.h>

enum { BUSY_PAUSE_MS = 250 };

/* In TOPIC_TO_FORGET: only the rooms for which they were recalled. */
#define RECALLED "recalled"

struct erasure {
    const char *user;
    bool is_everywhere;
};

/* The room, if that is the user's own record in its list of members; else NULL. */
static const char *room_of_member(const struct mention *at, const char *user)
{
    return text_starts_with(at->topic, TOPIC_MEMBERS " ") && text_equal(at->key, user)
               ? at->topic + strlen(TOPIC_MEMBERS " ")
               : NULL;
}

static const cJSON *nameless_member(struct matrix *matrix, const char *membership)
{
    return json_build(matrix->scratch, "{'membership':%s,'is_forgotten':true}", membership);
}

static void erase_member(struct matrix *matrix, struct erasure erasure, const char *room)
{
    const char *user = erasure.user, *mark = state_mark(matrix, user);
    if (!erasure.is_everywhere && !room_member_is_forgotten(matrix, room, user))
        return;
    const cJSON *record = nameless_member(matrix, room_membership(matrix, room, user));
    room_set_member(matrix, room, user, NULL, NULL);
    state_set_json(matrix, pair(matrix, TOPIC_FORGOTTEN, room), mark, record);
    state_set_text(matrix, TOPIC_DEVICES, mark, "{}");
    megolm_out_forget(matrix, room, user);
    if (erasure.is_everywhere) /* our latest message there may name them */
        state_set_text(matrix, TOPIC_SENDING, room, NULL);
}

static void put_under_mark(struct matrix *matrix, const struct mention *at)
{
    state_set_text(matrix, at->topic, state_mark(matrix, at->key),
                   state_text(matrix, at->topic, at->key));
    state_set_text(matrix, at->topic, at->key, NULL);
}

static void erase_from_powers(struct matrix *matrix, const char *room, const char *user)
{
    cJSON *record = state_json(matrix, TOPIC_POWERS, room);
    if (!record)
        return;
    cJSON *const lists[] = {json_child(json_child(record, "levels"), "users"),
                            json_child(record, "creators")};
    for (int i = 0; i < 2; i++) {
        const cJSON *power = cJSON_GetObjectItemCaseSensitive(lists[i], user);
        if (power)
            json_set(lists[i], state_mark(matrix, user), power);
        json_set(lists[i], user, NULL);
    }
    state_set_json(matrix, TOPIC_POWERS, room, record);
}

/* Only their server matters, as the way into the new room. */
static void erase_as_upgrader(struct matrix *matrix, const char *id, const char *user)
{
    struct room room = room_load(matrix, id);
    if (text_equal(room.upgraded_by, user))
        room.upgraded_by = strchr(user, ':');
    room_save(matrix, &room);
}

static void erase_mention(struct matrix *matrix, struct erasure erasure, const struct mention *at)
{
    const char *user = erasure.user, *topic = at->topic, *space = strchr(at->key, ' ');
    bool is_their_device = text_starts_with(at->key, pair(matrix, user, ""));
    bool is_their_key =
        text_starts_with(topic, TOPIC_ROOM_KEYS " ") && space && text_equal(space + 1, user);
    const cJSON *record = text_equal(topic, TOPIC_LATE) ? state_json(matrix, topic, at->key) : NULL;
    bool is_their_message =
        erasure.is_everywhere && json_text_is(json_object(record, "event"), "sender", user);
    if (is_their_key || (is_their_device && text_equal(topic, TOPIC_OLM_SESSIONS)))
        put_under_mark(matrix, at);
    else if (is_their_message || (is_their_device && text_equal(topic, TOPIC_WEDGED)))
        state_set_text(matrix, topic, at->key, NULL);
    else if (text_equal(topic, TOPIC_POWERS))
        erase_from_powers(matrix, at->key, user);
    else if (text_equal(topic, TOPIC_ROOM))
        erase_as_upgrader(matrix, at->key, user);
}

/* False if it must wait, since a delivery relies on the members staying as it found them. */
static bool erase(struct matrix *matrix, struct erasure erasure)
{
    struct mention_list list = account_mentions(matrix->platform.account, erasure.user);
    const struct mention *end = list.mentions + list.count;
    for (const struct mention *at = list.mentions; at < end; at++) {
        const char *room = room_of_member(at, erasure.user);
        if (room && outbox_has_any_for(matrix->store, matrix->platform.account.id, room))
            return false;
    }
    store_begin(matrix->store);
    for (const struct mention *at = list.mentions; at < end; at++) {
        const char *room = room_of_member(at, erasure.user);
        if (room)
            erase_member(matrix, erasure, room);
        else
            erase_mention(matrix, erasure, at);
    }
    state_set_text(matrix, TOPIC_DEVICES, erasure.user, NULL);
    state_set_text(matrix, TOPIC_TO_FORGET, erasure.user, NULL);
    return matrix_commit(matrix);
}

void forgetting_tick(struct matrix *matrix)
{
    struct platform *platform = &matrix->platform;
    if (matrix->batch) /* its senders have been met, and must stay so until it is taken in */
        return;
    struct entry_list list = account_list(platform->account, TOPIC_TO_FORGET);
    if (list.count == 0)
        return;
    if (clock_steady() >= matrix->forget_at) {
        for (const struct entry *entry = list.entries; entry < list.entries + list.count; entry++)
            platform->has_erased |=
                erase(matrix, (struct erasure){entry->key, !text_equal(entry->value, RECALLED)});
        matrix->forget_at = clock_steady() + BUSY_PAUSE_MS;
    }
    platform->wake_at = earlier(platform->wake_at, matrix->forget_at);
}

bool forgetting_hides_members(struct matrix *matrix, const char *room)
{
    return account_list(matrix->platform.account, pair(matrix, TOPIC_FORGOTTEN, room)).count > 0;
}

static void recall(struct matrix *matrix, const char *room, const char *user,
                   const char *membership)
{
    state_set_json(matrix, pair(matrix, TOPIC_MEMBERS, room), user,
                   nameless_member(matrix, membership));
    state_set_json(matrix, pair(matrix, TOPIC_FORGOTTEN, room), state_mark(matrix, user), NULL);
    if (!state_text(matrix, TOPIC_TO_FORGET, user))
        state_set_text(matrix, TOPIC_TO_FORGET, user, RECALLED);
}

/* The list may be ahead of /sync, so it only tells who is behind each mark. */
void forgetting_recall_readers(struct matrix *matrix, const char *room, const cJSON *members)
{
    const cJSON *event;
    cJSON_ArrayForEach(event, members) {
        const char *user = json_text(event, "state_key");
        if (user && room_member_is_forgotten(matrix, room, user))
            recall(matrix, room, user, room_membership(matrix, room, user));
    }
    if (!forgetting_hides_members(matrix, room))
        return;
    /* Marks that fit nobody were made with a key file that is lost: they are the strangers. */
    cJSON_ArrayForEach(event, members) {
        const char *user = json_text(event, "state_key"),
                   *now = json_text(json_object(event, "content"), "membership");
        if (user && (text_equal(now, "join") || text_equal(now, "invite")) &&
            !text_equal(user, matrix->user) && !room_membership(matrix, room, user))
            recall(matrix, room, user, now);
    }
    account_clear(matrix->platform.account, pair(matrix, TOPIC_FORGOTTEN, room));
}

const char *forgetting_first_returner(struct matrix *matrix, const cJSON *entry)
{
    const cJSON *const parts[] = {backfill_events(entry),
                                  json_array(json_object(entry, "timeline"), "events")};
    for (int part = 0; part < 2; part++) {
        const cJSON *event;
        cJSON_ArrayForEach(event, parts[part]) {
            const char *sender = json_text(event, "sender");
            bool is_message = json_text_is(event, "type", "m.room.message") ||
                              json_text_is(event, "type", "m.room.encrypted") ||
                              json_text_is(event, "type", "m.reaction");
            if (is_message && sender && room_member_is_forgotten(matrix, entry->string, sender))
                return sender;
        }
    }
    return NULL;
}

void forgetting_note_device_changes(struct matrix *matrix, const cJSON *lists)
{
    const cJSON *user;
    cJSON_ArrayForEach(user, json_array(lists, "changed")) {
        if (!cJSON_IsString(user))
            continue;
        const char *mark = state_mark(matrix, user->valuestring);
        if (!state_text(matrix, TOPIC_DEVICES, mark))
            continue;
        struct entry_list keys = account_list(matrix->platform.account, TOPIC_OUTBOUND);
        for (const struct entry *key = keys.entries; key < keys.entries + keys.count; key++)
            if (state_text(matrix, pair(matrix, TOPIC_FORGOTTEN, key->key), mark))
                state_set_text(matrix, TOPIC_OUTBOUND, key->key, NULL);
    }
}
