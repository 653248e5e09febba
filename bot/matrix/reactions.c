#include "bot/matrix/reactions.h"

#include "bot/base/choices.h"
#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/rooms.h"
#include "bot/net/digest.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TO_A_MESSAGE = 4,
    MOST_OFFERS_A_ROOM = 50,
    MOST_DUE = 50,
    LONGEST_WAIT_MS = 120000,
};

#define AS_EMOJI "\ufe0f" /* some apps put it after a sign, and some take it away */

static const char *offers_in(struct matrix *matrix, const char *room)
{
    return pair(matrix, TOPIC_REACTIONS, room);
}

/* {key: data}. A key travels in the clear, so an encrypted room gets none that is secret. */
static const cJSON *keys_of(struct matrix *matrix, const char *choices, const struct room *room)
{
    cJSON *keys = json_build(matrix->scratch, "{}");
    struct choice choice;
    while (cJSON_GetArraySize(keys) < MOST_TO_A_MESSAGE &&
           choices_next(matrix->scratch, &choices, &choice)) {
        if (text_starts_with(choice.label, OPEN_REACTION))
            json_set_text(keys, choice.label + strlen(OPEN_REACTION), choice.data);
        else if (text_starts_with(choice.label, SECRET_REACTION) && !room->is_encrypted)
            json_set_text(keys, choice.label + strlen(SECRET_REACTION), choice.data);
    }
    return keys;
}

/* Leaves room for one more among a topic's values, by the reply that each is for. */
static void drop_oldest(struct matrix *matrix, const char *topic, int most)
{
    struct entry_list list = account_list(matrix->platform.account, topic);
    const char *oldest = NULL;
    int64_t lowest = INT64_MAX;
    for (int i = 0; list.count >= most && i < list.count; i++) {
        int64_t reply = json_int(json_read(matrix->scratch, list.entries[i].value), "reply", 0);
        oldest = reply < lowest ? list.entries[i].key : oldest;
        lowest = earlier(lowest, reply);
    }
    if (oldest)
        state_set_text(matrix, topic, oldest, NULL);
}

static int64_t has_room_at(struct matrix *matrix, int events, int64_t now)
{
    return allowance_has_room_at(&matrix->allowance, events, matrix->platform.is_paced, now);
}

static bool is_begun(struct matrix *matrix, const char *due_key)
{
    return (matrix->reactions.sent > 0 || matrix->reactions.sending.is_running) &&
           strtoll(due_key, NULL, 10) == matrix->reactions.due;
}

static bool drop_due(struct matrix *matrix, const char *due_key)
{
    store_begin(matrix->store);
    state_set_text(matrix, TOPIC_REACTIONS_DUE, due_key, NULL);
    return matrix_commit(matrix);
}

/* While the allowance is short, none is spent on a choice that may have been made by now. */
static void drop_overtaken(struct matrix *matrix, const struct delivery *delivery)
{
    int64_t now = clock_steady();
    struct entry_list list = account_list(matrix->platform.account, TOPIC_REACTIONS_DUE);
    for (const struct entry *entry = list.entries; entry < list.entries + list.count; entry++) {
        const cJSON *due = json_read(matrix->scratch, entry->value);
        if (json_text_is(due, "room", delivery->chat) && !is_begun(matrix, entry->key) &&
            has_room_at(matrix, (int)json_int(due, "count", 0), now) > now)
            drop_due(matrix, entry->key);
    }
}

bool reactions_offer(struct matrix *matrix, const struct delivery *delivery)
{
    if (!matrix->reactions.is_none_due)
        drop_overtaken(matrix, delivery);
    if (!delivery->choices || !delivery->address)
        return true;
    struct room room = room_load(matrix, delivery->chat);
    int64_t count = cJSON_GetArraySize(keys_of(matrix, delivery->choices, &room));
    if (count == 0 || !room.is_joined)
        return true;
    store_begin(matrix->store);
    drop_oldest(matrix, offers_in(matrix, room.id), MOST_OFFERS_A_ROOM);
    state_set_json(matrix, offers_in(matrix, room.id), delivery->address,
                   json_build(matrix->scratch, "{'reply':%d,'thread':%s,'choices':%s}",
                              delivery->id, delivery->thread, delivery->choices));
    drop_oldest(matrix, TOPIC_REACTIONS_DUE, MOST_DUE);
    state_set_json(matrix, TOPIC_REACTIONS_DUE,
                   scratch_printf(matrix->scratch, "%018lld", (long long)delivery->id),
                   json_build(matrix->scratch,
                              "{'reply':%d,'room':%s,'message':%s,'count':%d,'at':%d}",
                              delivery->id, room.id, delivery->address, count, clock_wall()));
    matrix->reactions.is_none_due = false;
    return matrix_commit(matrix);
}

static void on_sent(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    bool is_over = response->is_ok || response->is_final;
    allowance_note(&matrix->allowance, response->is_ok, response->wait_ms, clock_steady());
    if (!response->is_ok && !response->wait_ms &&
        !text_equal(response->code, "M_DUPLICATE_ANNOTATION"))
        matrix_log_failure("a reaction", response);
    matrix->reactions.sent += is_over;
    retry_loop_end(&matrix->reactions.sending, is_over, response->wait_ms);
}

static void send_reaction(struct matrix *matrix, const char *room, const char *message,
                          const char *key)
{
    matrix_call(matrix, "PUT",
                scratch_printf(matrix->scratch, "/rooms/%s/send/m.reaction/%s",
                               escaped(matrix, room),
                               digest_of(matrix->scratch, pair(matrix, message, key))),
                json_build(matrix->scratch,
                           "{'m.relates_to':{'rel_type':'m.annotation','event_id':%s,'key':%s}}",
                           message, key),
                on_sent, NULL);
}

/* False if nothing is left to do for that message. All of its reactions must fit before the first
 * goes, since half a choice misleads. */
static bool advance(struct matrix *matrix, const cJSON *due)
{
    if (matrix->reactions.due != json_int(due, "reply", 0))
        matrix->reactions.sent = 0;
    matrix->reactions.due = json_int(due, "reply", 0);
    struct room room = room_load(matrix, json_text(due, "room"));
    const char *message = json_text(due, "message");
    const cJSON *offer = state_json(matrix, offers_in(matrix, room.id), message);
    const cJSON *keys = keys_of(matrix, json_text(offer, "choices"), &room);
    int left = cJSON_GetArraySize(keys) - matrix->reactions.sent;
    if (left <= 0 || !room.is_joined || room.successor ||
        llabs(clock_wall() - json_int(due, "at", 0)) > LONGEST_WAIT_MS)
        return false;
    int64_t now = clock_steady(), room_at = has_room_at(matrix, left, now);
    if (room_at > now)
        matrix->platform.wake_at = earlier(matrix->platform.wake_at, room_at);
    else if (retry_loop_begin(&matrix->reactions.sending, &matrix->platform.wake_at))
        send_reaction(matrix, room.id, message,
                      cJSON_GetArrayItem(keys, matrix->reactions.sent)->string);
    return true;
}

void reactions_tick(struct matrix *matrix)
{
    /* An answer of /sync that is not yet taken in may call for a board, or encrypt the room. */
    if (matrix->reactions.is_none_due || matrix->reactions.sending.is_running ||
        matrix->platform.has_waiting_replies || matrix->batch)
        return;
    struct entry_list list = account_list(matrix->platform.account, TOPIC_REACTIONS_DUE);
    for (const struct entry *entry = list.entries; entry < list.entries + list.count; entry++)
        if (advance(matrix, json_read(matrix->scratch, entry->value)) ||
            store_failed(matrix->store) || !drop_due(matrix, entry->key))
            return;
    matrix->reactions.is_none_due = !store_failed(matrix->store);
}

/* The whole key, or only its sign, as it comes from an app's own list of emoji. */
static bool is_same_key(const char *ours, const char *theirs)
{
    size_t sign = strcspn(ours, " ");
    if (strncmp(ours, theirs, sign) != 0)
        return false;
    const char *rest = theirs + sign;
    rest += text_starts_with(rest, AS_EMOJI) ? strlen(AS_EMOJI) : 0;
    return !*rest || text_equal(rest, ours + sign);
}

bool reactions_read(struct matrix *matrix, const cJSON *relation, struct event *event)
{
    const char *message = json_text(relation, "event_id"), *key = json_text(relation, "key");
    if (!message || !key || !json_text_is(relation, "rel_type", "m.annotation"))
        return false;
    const cJSON *offer = state_json(matrix, offers_in(matrix, event->chat), message), *ours;
    struct room room = room_load(matrix, event->chat);
    const cJSON *keys = keys_of(matrix, json_text(offer, "choices"), &room);
    cJSON_ArrayForEach(ours, keys) {
        if (!is_same_key(ours->string, key))
            continue;
        event->kind = EVENT_PRESS;
        event->message = message;
        event->thread = json_text(offer, "thread");
        event->text = ours->valuestring;
        const char *choice = scratch_printf(matrix->scratch, "reaction %s %s %s", message,
                                            event->sender.address, ours->string);
        return inbox_first_sight(matrix->platform.account, digest_of(matrix->scratch, choice), NULL,
                                 clock_wall());
    }
    return false;
}
