#include "bot/matrix/crypto/megolm_out.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/identity.h"
#include "bot/matrix/crypto/olm_sessions.h"

static struct entry_list readers(struct matrix *matrix, const struct room *room)
{
    struct entry_list members = room_members(matrix, room->id);
    int kept = 0;
    for (int i = 0; i < members.count; i++)
        if (!room->hides_from_invited ||
            text_equal(room_membership(matrix, room->id, members.entries[i].key), "join"))
            members.entries[kept++] = members.entries[i];
    members.count = kept;
    return members;
}

static struct device_list reading_devices(struct matrix *matrix, const struct room *room)
{
    struct device_list list = {0};
    struct entry_list users = readers(matrix, room);
    for (int i = 0; i < users.count; i++)
        devices_add_of(matrix, users.entries[i].key, &list);
    return list;
}

cJSON *megolm_out_query(struct matrix *matrix, const struct room *room)
{
    cJSON *query = NULL;
    struct entry_list users = readers(matrix, room);
    for (int i = 0; i < users.count; i++)
        if (!devices_are_fresh(matrix, users.entries[i].key))
            query = devices_ask_about(matrix, query, users.entries[i].key);
    return query;
}

static bool needs_claim(struct matrix *matrix, const struct device *device)
{
    return !olm_sessions_is_open(matrix, device) && olm_sessions_is_worth_claiming(matrix, device);
}

cJSON *megolm_out_claim(struct matrix *matrix, const struct room *room)
{
    cJSON *claim = NULL;
    struct device_list list = reading_devices(matrix, room);
    for (int i = 0; i < list.count; i++)
        if (needs_claim(matrix, &list.devices[i]))
            claim = olm_sessions_claim(matrix, claim, &list.devices[i]);
    return claim;
}

void megolm_out_take_claim(struct matrix *matrix, const struct room *room, const cJSON *answer)
{
    struct device_list list = reading_devices(matrix, room);
    for (int i = 0; i < list.count; i++)
        if (needs_claim(matrix, &list.devices[i]))
            olm_sessions_open(matrix, &list.devices[i], answer);
}

static bool is_spent(struct matrix *matrix, const struct room *room, const cJSON *record,
                     struct device_list list)
{
    struct room_key key = libolm_outbound(matrix->libolm, json_text(record, "pickle"));
    const cJSON *holders = json_object(record, "holders");
    int still_here = 0;
    for (int i = 0; i < list.count; i++)
        still_here += json_text(holders, device_peer(matrix, &list.devices[i])) != NULL;
    return !key.pickle || still_here < cJSON_GetArraySize(holders) ||
           key.index >= room->rotation_messages ||
           (key.index > 0 && clock_wall() - json_int(record, "made_at", 0) >= room->rotation_ms);
}

bool megolm_out_is_due(struct matrix *matrix, const struct room *room)
{
    const cJSON *record = state_json(matrix, TOPIC_OUTBOUND, room->id);
    return !record || is_spent(matrix, room, record, reading_devices(matrix, room));
}

void megolm_out_forget(struct matrix *matrix, const char *room, const char *user)
{
    cJSON *record = state_json(matrix, TOPIC_OUTBOUND, room);
    if (!record)
        return;
    cJSON *holders = json_child(record, "holders");
    bool agrees = devices_are_fresh(matrix, user) && !json_object(record, "pending");
    struct device_list theirs = {0};
    devices_add_of(matrix, user, &theirs);
    for (int i = 0; i < theirs.count; i++) {
        const char *peer = device_peer(matrix, &theirs.devices[i]);
        agrees &= json_text(holders, peer) != NULL;
        json_set(holders, peer, NULL);
        json_set_text(json_child(record, "forgotten"), state_mark(matrix, peer), "");
    }
    const cJSON *holder;
    cJSON_ArrayForEach(holder, holders)
        agrees &= !text_starts_with(holder->string, pair(matrix, user, ""));
    state_set_json(matrix, TOPIC_OUTBOUND, room, agrees ? record : NULL);
}

/* Some apps would put the key, sent again, in place of the one that opens earlier messages. */
static void recognise_holders(struct matrix *matrix, cJSON *record, struct device_list list)
{
    const cJSON *forgotten = json_object(record, "forgotten");
    for (int i = 0; forgotten && i < list.count; i++) {
        const char *peer = device_peer(matrix, &list.devices[i]);
        if (json_text(forgotten, state_mark(matrix, peer)))
            json_set_text(json_child(record, "holders"), peer, "");
    }
}

const cJSON *megolm_out_share(struct matrix *matrix, const struct room *room)
{
    struct device_list list = reading_devices(matrix, room);
    cJSON *record = state_json(matrix, TOPIC_OUTBOUND, room->id);
    if (!record || is_spent(matrix, room, record, list))
        record = json_build(matrix->scratch, "{'pickle':%s,'made_at':%d}",
                            libolm_outbound(matrix->libolm, NULL).pickle, clock_wall());
    if (json_object(record, "pending"))
        return json_object(record, "pending");

    recognise_holders(matrix, record, list);
    struct room_key key = libolm_outbound(matrix->libolm, json_text(record, "pickle"));
    const cJSON *content = json_build(
        matrix->scratch, "{'algorithm':%s,'room_id':%s,'session_id':%s,'session_key':%s}", MEGOLM,
        room->id, key.id, key.key);
    cJSON *holders = json_child(record, "holders"), *body = json_build(matrix->scratch, "{}");
    for (const struct device *device = list.devices; device && device < list.devices + list.count;
         device++)
        if (!json_text(holders, device_peer(matrix, device)) &&
            olm_sessions_is_open(matrix, device) &&
            olm_sessions_send(matrix, device, "m.room_key", content, body))
            json_set_text(holders, device_peer(matrix, device), "");
    if (json_object(body, "messages"))
        json_set(record, "pending",
                 json_build(matrix->scratch, "{'txn':%s,'body':%j}", transaction_id(matrix), body));
    state_set_json(matrix, TOPIC_OUTBOUND, room->id, record);
    return json_object(record, "pending");
}

void megolm_out_shared(struct matrix *matrix, const struct room *room)
{
    cJSON *record = state_json(matrix, TOPIC_OUTBOUND, room->id);
    if (!record)
        return;
    json_set(record, "pending", NULL);
    state_set_json(matrix, TOPIC_OUTBOUND, room->id, record);
}

cJSON *megolm_out_encrypt(struct matrix *matrix, const struct room *room, const cJSON *content)
{
    cJSON *record = state_json(matrix, TOPIC_OUTBOUND, room->id);
    cJSON *plain = json_build(
        matrix->scratch, "{'type':'m.room.message','room_id':%s,'content':%j}", room->id, content);
    json_set(json_child(plain, "content"), "m.relates_to",
             NULL); /* it travels outside, in the clear */
    const char *pickle = json_text(record, "pickle");
    const char *ciphertext =
        libolm_group_encrypt(matrix->libolm, &pickle, json_print(matrix->scratch, plain));
    if (!ciphertext) {
        store_refuse(matrix->store, "a room's key cannot be read");
        return NULL;
    }
    cJSON *sealed = json_build(
        matrix->scratch,
        "{'algorithm':%s,'session_id':%s,'ciphertext':%s,'sender_key':%s,'device_id':%s}", MEGOLM,
        libolm_outbound(matrix->libolm, pickle).id, ciphertext, identity_key(matrix, "curve25519"),
        matrix->device);
    json_set(sealed, "m.relates_to", json_object(content, "m.relates_to"));
    json_set_text(record, "pickle", pickle);
    state_set_json(matrix, TOPIC_OUTBOUND, room->id, record);
    return sealed;
}
