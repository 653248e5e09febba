#include "bot/matrix/crypto/olm_sessions.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/cross_signing.h"
#include "bot/matrix/crypto/identity.h"
#include "bot/matrix/crypto/signatures.h"

#include <string.h>

enum { SESSIONS_KEPT = 8, CLAIM_AGAIN_MS = 30000, MEND_AGAIN_MS = 3600000 };

static cJSON *load(struct matrix *matrix, const char *peer)
{
    cJSON *record = state_json_or_marked(matrix, TOPIC_OLM_SESSIONS, peer);
    return record ? record : json_build(matrix->scratch, "{'pickles':[]}");
}

static const char *pickle_at(const cJSON *record, int index)
{
    return cJSON_GetStringValue(cJSON_GetArrayItem(json_array(record, "pickles"), index));
}

/* The first session is the one that we send with. `replaced` is -1 for a new one. */
static void put_first(struct matrix *matrix, const char *peer, int replaced, const char *pickle)
{
    cJSON *record = load(matrix, peer);
    cJSON *pickles = cJSON_CreateArray();
    cJSON_AddItemToArray(pickles, cJSON_CreateString(pickle));
    for (int i = 0; i < SESSIONS_KEPT && pickle_at(record, i); i++)
        if (i != replaced)
            cJSON_AddItemToArray(pickles, cJSON_CreateString(pickle_at(record, i)));
    json_set(record, "pickles", json_keep(matrix->scratch, pickles));
    state_set_json(matrix, TOPIC_OLM_SESSIONS, peer, record);
}

static bool is_long_ago(struct matrix *matrix, const char *peer, const char *what, int64_t span)
{
    return clock_wall() - json_int(load(matrix, peer), what, 0) >= span;
}

static void note_time(struct matrix *matrix, const char *peer, const char *what)
{
    cJSON *record = load(matrix, peer);
    json_set(record, what, json_keep(matrix->scratch, cJSON_CreateNumber((double)clock_wall())));
    state_set_json(matrix, TOPIC_OLM_SESSIONS, peer, record);
}

static const char *decrypt(struct matrix *matrix, const char *peer, const char *curve,
                           struct olm_message message)
{
    const cJSON *record = load(matrix, peer);
    for (int i = 0; pickle_at(record, i); i++) {
        const char *session = pickle_at(record, i);
        if (message.type == 0 &&
            !libolm_session_matches(matrix->libolm, session, curve, message.body))
            continue;
        const char *text = libolm_decrypt(matrix->libolm, &session, message);
        if (text)
            put_first(matrix, peer, i, session);
        if (text || message.type == 0)
            return text;
    }
    const char *account = identity_account(matrix);
    const char *session = message.type == 0
                              ? libolm_accept_session(matrix->libolm, &account, curve, message.body)
                              : NULL;
    const char *text = libolm_decrypt(matrix->libolm, &session, message);
    if (text) {
        identity_save_account(matrix, account);
        put_first(matrix, peer, -1, session);
    }
    return text;
}

/* The device's own signed keys, sent along, stand in for a list that we could not get. */
static bool is_from(struct matrix *matrix, const cJSON *plain, const char *sender,
                    const char *curve)
{
    const char *ed = json_text(json_object(plain, "keys"), "ed25519");
    const cJSON *enclosed = json_object(plain, "sender_device_keys");
    struct device device;
    if (!json_text_is(plain, "sender", sender) ||
        (enclosed && !(device_from_keys(matrix, sender, enclosed, &device) &&
                       text_equal(device.curve, curve) && text_equal(device.ed, ed))))
        return false;
    return device_with_curve(matrix, sender, curve, &device) ? text_equal(device.ed, ed)
                                                             : enclosed != NULL;
}

const cJSON *olm_sessions_receive(struct matrix *matrix, const cJSON *event)
{
    const cJSON *content = json_object(event, "content");
    const char *sender = json_text(event, "sender"), *curve = json_text(content, "sender_key");
    const cJSON *ours =
        json_object(json_object(content, "ciphertext"), identity_key(matrix, "curve25519"));
    if (!sender || !curve || !ours || !json_text_is(content, "algorithm", OLM))
        return NULL;
    const char *peer = pair(matrix, sender, curve);
    const char *text =
        decrypt(matrix, peer, curve,
                (struct olm_message){json_int(ours, "type", 1) != 0, json_text(ours, "body")});
    if (!text) {
        log_warning("Matrix: cannot decrypt a message from a device of %s", sender);
        if (is_long_ago(matrix, peer, "mended_at", MEND_AGAIN_MS))
            state_set_text(matrix, TOPIC_WEDGED, peer, sender);
        return NULL;
    }
    const cJSON *plain = json_read(matrix->scratch, text);
    if (json_text_is(plain, "recipient", matrix->user) &&
        json_text_is(json_object(plain, "recipient_keys"), "ed25519",
                     identity_key(matrix, "ed25519")) &&
        is_from(matrix, plain, sender, curve))
        return plain;
    log_warning("Matrix: a message from a device of %s names the wrong sender or recipient",
                sender);
    return NULL;
}

bool olm_sessions_is_open(struct matrix *matrix, const struct device *device)
{
    return pickle_at(load(matrix, device_peer(matrix, device)), 0);
}

cJSON *olm_sessions_claim(struct matrix *matrix, cJSON *claim, const struct device *device)
{
    claim = claim ? claim : json_build(matrix->scratch, "{'timeout':10000}");
    json_set_text(json_child(json_child(claim, "one_time_keys"), device->user), device->id,
                  "signed_curve25519");
    return claim;
}

bool olm_sessions_is_worth_claiming(struct matrix *matrix, const struct device *device)
{
    return is_long_ago(matrix, device_peer(matrix, device), "claimed_at", CLAIM_AGAIN_MS);
}

bool olm_sessions_open(struct matrix *matrix, const struct device *device, const cJSON *answer)
{
    const cJSON *keys =
        json_object(json_object(json_object(answer, "one_time_keys"), device->user), device->id);
    const cJSON *key = keys ? keys->child : NULL;
    const char *session = NULL;
    if (signature_holds(matrix->libolm, key, device->user, device->id, device->ed))
        session = libolm_start_session(matrix->libolm, identity_account(matrix), device->curve,
                                       json_text(key, "key"));
    if (session)
        put_first(matrix, device_peer(matrix, device), -1, session);
    note_time(matrix, device_peer(matrix, device), "claimed_at");
    return session;
}

bool olm_sessions_send(struct matrix *matrix, const struct device *device, const char *type,
                       const cJSON *content, cJSON *body)
{
    const cJSON *plain = json_build(
        matrix->scratch,
        "{'type':%s,'content':%j,'sender':%s,'sender_device':%s,'recipient':%s,"
        "'recipient_keys':{'ed25519':%s},'keys':{'ed25519':%s},'sender_device_keys':%j}",
        type, content, matrix->user, matrix->device, device->user, device->ed,
        identity_key(matrix, "ed25519"), cross_signing_vouch(matrix, identity_device_keys(matrix)));
    const char *session = pickle_at(load(matrix, device_peer(matrix, device)), 0);
    struct olm_message message =
        libolm_encrypt(matrix->libolm, &session, json_print(matrix->scratch, plain));
    if (!message.body)
        return false;
    put_first(matrix, device_peer(matrix, device), 0, session);
    json_set(json_child(json_child(body, "messages"), device->user), device->id,
             json_build(matrix->scratch,
                        "{'algorithm':%s,'sender_key':%s,'ciphertext':{%s:{'type':%d,'body':%s}}}",
                        OLM, identity_key(matrix, "curve25519"), device->curve,
                        (int64_t)message.type, message.body));
    return true;
}

static void on_greeted(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    retry_loop_end(&matrix->mending, response->is_ok, response->wait_ms);
}

static bool find_wedged(struct matrix *matrix, const char *peer, struct device *out)
{
    const char *user = state_text(matrix, TOPIC_WEDGED, peer);
    return user && device_with_curve(matrix, user, peer + strlen(user) + 1, out);
}

/* One try for each device: if it fails, that device's next message asks for another. */
static void mend_with(struct matrix *matrix, const char *peer, const cJSON *answer)
{
    struct device device;
    cJSON *body = json_build(matrix->scratch, "{}");
    store_begin(matrix->store);
    bool is_ready =
        find_wedged(matrix, peer, &device) && olm_sessions_open(matrix, &device, answer) &&
        olm_sessions_send(matrix, &device, "m.dummy", json_build(matrix->scratch, "{}"), body);
    state_set_text(matrix, TOPIC_WEDGED, peer, NULL);
    if (is_ready)
        note_time(matrix, peer, "mended_at");
    bool is_stored = matrix_commit(matrix);
    if (is_stored && is_ready)
        matrix_call(matrix, "PUT",
                    scratch_printf(matrix->scratch, "/sendToDevice/m.room.encrypted/%s",
                                   transaction_id(matrix)),
                    body, on_greeted, NULL);
    else
        retry_loop_end(&matrix->mending, is_stored, 0);
}

static void on_claimed(struct matrix *matrix, const struct response *response, void *peer)
{
    mend_with(matrix, peer, response->root);
}

void olm_sessions_tick(struct matrix *matrix)
{
    struct entry_list wedged = account_list(matrix->platform.account, TOPIC_WEDGED);
    for (int i = 0;
         i < wedged.count && retry_loop_begin(&matrix->mending, &matrix->platform.wake_at); i++) {
        struct device device;
        const char *peer = wedged.entries[i].key;
        if (find_wedged(matrix, peer, &device))
            matrix_call_about(matrix, "POST", "/keys/claim",
                              olm_sessions_claim(matrix, NULL, &device), on_claimed, peer);
        else
            mend_with(matrix, peer, NULL);
    }
}
