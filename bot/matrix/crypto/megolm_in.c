#include "bot/matrix/crypto/megolm_in.h"

#include "bot/matrix/crypto/olm_sessions.h"

struct slot {
    const char *topic, *key;
    cJSON *record; /* NULL if the room, session or sender is missing */
};

static struct slot find_slot(struct matrix *matrix, const char *room, const cJSON *content,
                             const char *sender)
{
    const char *session = json_text(content, "session_id");
    if (!room || !session || !sender || !json_text_is(content, "algorithm", MEGOLM))
        return (struct slot){0};
    struct slot slot = {pair(matrix, TOPIC_ROOM_KEYS, room), pair(matrix, session, sender), NULL};
    slot.record = state_json_or_marked(matrix, slot.topic, slot.key);
    slot.record = slot.record ? slot.record : json_build(matrix->scratch, "{'used':[]}");
    return slot;
}

static void keep_key(struct matrix *matrix, const cJSON *content, const char *sender)
{
    struct slot slot = find_slot(matrix, json_text(content, "room_id"), content, sender);
    struct room_key key = libolm_inbound(matrix->libolm, json_text(content, "session_key"));
    if (!slot.record || !json_text_is(content, "session_id", key.id) ||
        json_int(slot.record, "first", INT64_MAX) < key.index)
        return;
    state_set_json(matrix, slot.topic, slot.key,
                   json_build(matrix->scratch, "{'pickle':%s,'first':%d,'used':%j}", key.pickle,
                              (int64_t)key.index, json_array(slot.record, "used")));
}

static void note_withheld(struct matrix *matrix, const cJSON *content, const char *sender)
{
    struct slot slot = find_slot(matrix, json_text(content, "room_id"), content, sender);
    if (!slot.record)
        return;
    json_set_text(slot.record, "withheld", "");
    state_set_json(matrix, slot.topic, slot.key, slot.record);
}

void megolm_in_receive(struct matrix *matrix, const cJSON *event)
{
    const char *sender = json_text(event, "sender");
    const cJSON *plain = json_text_is(event, "type", "m.room.encrypted")
                             ? olm_sessions_receive(matrix, event)
                             : NULL;
    if (json_text_is(plain, "type", "m.room_key"))
        keep_key(matrix, json_object(plain, "content"), sender);
    else if (json_text_is(event, "type", "m.room_key.withheld"))
        note_withheld(matrix, json_object(event, "content"), sender);
}

/* The indices in use are kept as runs, {from, to}: nearly always one. False if it is among them. */
static bool use_index(struct matrix *matrix, cJSON *record, int64_t index)
{
    cJSON *runs = cJSON_GetObjectItemCaseSensitive(record, "used"), *run, *just_before = NULL;
    cJSON_ArrayForEach(run, runs) {
        if (index >= json_int(run, "from", 0) && index <= json_int(run, "to", 0))
            return false;
        just_before = json_int(run, "to", 0) == index - 1 ? run : just_before;
    }
    const cJSON *grown = json_build(matrix->scratch, "{'from':%d,'to':%d}",
                                    json_int(just_before, "from", index), index);
    cJSON_Delete(cJSON_DetachItemViaPointer(runs, just_before));
    cJSON_AddItemToArray(runs, cJSON_Duplicate(grown, true));
    return true;
}

/* NULL if the slot's key does not open it. */
static const char *decrypt(struct matrix *matrix, struct slot slot, const cJSON *content,
                           uint32_t *index)
{
    return libolm_group_decrypt(matrix->libolm, json_text(slot.record, "pickle"),
                                json_text(content, "ciphertext"), index);
}

const cJSON *megolm_in_reread(struct matrix *matrix, const char *room, const cJSON *event)
{
    const cJSON *content = json_object(event, "content");
    struct slot slot = find_slot(matrix, room, content, json_text(event, "sender"));
    uint32_t index = 0;
    const cJSON *plain = json_read(matrix->scratch, decrypt(matrix, slot, content, &index));
    return json_text_is(plain, "room_id", room) ? plain : NULL;
}

enum opening megolm_in_open(struct matrix *matrix, const char *room, const cJSON *event,
                            const cJSON **plain)
{
    const cJSON *content = json_object(event, "content");
    struct slot slot = find_slot(matrix, room, content, json_text(event, "sender"));
    if (!slot.record)
        return HOPELESS;
    uint32_t index = 0;
    const char *text = decrypt(matrix, slot, content, &index);
    if (!text) { /* with a key that starts later than the message, an earlier one may still come */
        bool is_final =
            json_text(slot.record, "withheld") || json_int(slot.record, "first", -1) == 0;
        return is_final ? HOPELESS : NO_KEY;
    }
    *plain = json_read(matrix->scratch, text);
    if (!json_text_is(*plain, "room_id", room))
        return HOPELESS;
    if (!use_index(matrix, slot.record, index))
        return REPLAYED;
    state_set_json(matrix, slot.topic, slot.key, slot.record);
    return OPENED;
}
