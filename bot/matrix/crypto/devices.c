#include "bot/matrix/crypto/devices.h"

#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/crypto/signatures.h"

#include <string.h>

static const cJSON *known_devices(struct matrix *matrix, const char *user)
{
    return json_object(state_json(matrix, TOPIC_DEVICES, user), "devices");
}

static struct device read_device(const char *user, const cJSON *record)
{
    return (struct device){user, record->string, json_text(record, "curve"),
                           json_text(record, "ed")};
}

const char *device_peer(struct matrix *matrix, const struct device *device)
{
    return pair(matrix, device->user, device->curve);
}

void devices_add_of(struct matrix *matrix, const char *user, struct device_list *list)
{
    const cJSON *record;
    cJSON_ArrayForEach(record, known_devices(matrix, user)) {
        if (json_is_true(record, "is_gone"))
            continue;
        size_t count = (size_t)list->count;
        if ((count & (count - 1)) == 0) { /* full at 0 and at each power of two */
            struct device *grown = scratch_alloc(matrix->scratch, (2 * count + 1) * sizeof *grown);
            list->devices = count ? memcpy(grown, list->devices, count * sizeof *grown) : grown;
        }
        list->devices[list->count++] = read_device(user, record);
    }
}

bool device_with_curve(struct matrix *matrix, const char *user, const char *curve,
                       struct device *out)
{
    const cJSON *record;
    cJSON_ArrayForEach(record, known_devices(matrix, user)) {
        if (json_text_is(record, "curve", curve)) {
            *out = read_device(user, record);
            return true;
        }
    }
    return false;
}

bool device_from_keys(struct matrix *matrix, const char *user, const cJSON *keys,
                      struct device *out)
{
    const char *id = json_text(keys, "device_id");
    if (!id || !json_text_is(keys, "user_id", user))
        return false;
    const cJSON *listed = json_object(keys, "keys");
    *out = (struct device){user, id, json_text(listed, key_name(matrix->scratch, "curve25519", id)),
                           json_text(listed, key_name(matrix->scratch, "ed25519", id))};
    if (!out->curve || !signature_holds(matrix->libolm, keys, user, id, out->ed))
        return false;
    const cJSON *known = json_object(known_devices(matrix, user), id);
    if (!known || json_text_is(known, "ed", out->ed))
        return true;
    log_warning("Matrix: device %s of %s has changed its signing key, and is refused", id, user);
    return false;
}

cJSON *devices_ask_about(struct matrix *matrix, cJSON *query, const char *user)
{
    query = query ? query : json_build(matrix->scratch, "{'timeout':10000}");
    json_set(json_child(query, "device_keys"), user,
             json_keep(matrix->scratch, cJSON_CreateArray()));
    return query;
}

bool devices_are_fresh(struct matrix *matrix, const char *user)
{
    return json_is_true(state_json(matrix, TOPIC_DEVICES, user), "is_fresh");
}

/* Devices that are gone stay on record, so that their ids cannot come back with other keys. */
static void store_user(struct matrix *matrix, const cJSON *listed, bool is_fresh)
{
    const char *user = listed->string;
    cJSON *record = json_build(matrix->scratch, is_fresh ? "{'is_fresh':true}" : "{}");
    cJSON *devices = json_child(record, "devices");
    const cJSON *item;
    cJSON_ArrayForEach(item, known_devices(matrix, user))
        json_set(devices, item->string,
                 json_build(matrix->scratch, "{'curve':%s,'ed':%s,'is_gone':true}",
                            json_text(item, "curve"), json_text(item, "ed")));
    cJSON_ArrayForEach(item, listed) {
        struct device device;
        if (device_from_keys(matrix, user, item, &device) && text_equal(device.id, item->string))
            json_set(devices, device.id,
                     json_build(matrix->scratch, "{'curve':%s,'ed':%s}", device.curve, device.ed));
    }
    state_set_json(matrix, TOPIC_DEVICES, user, record);
}

bool devices_store(struct matrix *matrix, const cJSON *answer, int changes_before)
{
    store_begin(matrix->store);
    const cJSON *listed;
    cJSON_ArrayForEach(listed, json_object(answer, "device_keys")) {
        const char *colon = strchr(listed->string, ':');
        if (colon && !json_object(json_object(answer, "failures"), colon + 1))
            store_user(matrix, listed, changes_before == matrix->device_changes);
    }
    return matrix_commit(matrix);
}

void devices_note_changes(struct matrix *matrix, const cJSON *lists)
{
    const cJSON *user;
    cJSON_ArrayForEach(user, json_array(lists, "left"))
        if (cJSON_IsString(user))
            state_set_json(matrix, TOPIC_DEVICES, user->valuestring, NULL);
    cJSON_ArrayForEach(user, json_array(lists, "changed")) {
        cJSON *record = state_json(matrix, TOPIC_DEVICES, cJSON_GetStringValue(user));
        matrix->device_changes++;
        if (record) {
            json_set(record, "is_fresh", NULL);
            state_set_json(matrix, TOPIC_DEVICES, user->valuestring, record);
        }
    }
}
