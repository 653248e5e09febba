#include "tests/sim/devices.h"

#include "bot/base/text.h"
#include "bot/matrix/crypto/signatures.h"
#include "bot/matrix/state.h"
#include "tests/sim/servers.h"

#include <stdlib.h>
#include <string.h>

#define DEVICE_ID "PHONE"

enum { MOST_DEVICES = 32, MOST_SESSIONS = 4 };

struct device {
    const char *user, *account, *curve, *ed;
    cJSON *signed_keys;
    const char *sessions[MOST_SESSIONS]; /* Olm, with the bot */
    int session_count;
    cJSON *outbound; /* {room: pickle} */
    cJSON *inbound;  /* {room: {session: pickle}} */
    cJSON *read;     /* {session: {index: ""}} */
};

static struct state {
    struct device devices[MOST_DEVICES];
    int count;
    cJSON *bot; /* {device_keys, one_time_keys, claimed} */
    cJSON *transactions;
} state;

static cJSON *saved_bot;

static struct libolm olm(void)
{
    static const uint8_t pickle_key[LIBOLM_KEY_SIZE];
    return (struct libolm){&world.scratch, pickle_key};
}

static cJSON *empty_object(void)
{
    return json_build(&world.scratch, "{}");
}

void devices_save(void)
{
    saved_bot = cJSON_Duplicate(state.bot, true);
}

void devices_begin(bool from_saved)
{
    state = (struct state){.transactions = empty_object()};
    state.bot =
        from_saved ? json_keep(&world.scratch, cJSON_Duplicate(saved_bot, true)) : empty_object();
}

static cJSON *sign(const struct device *device, cJSON *object)
{
    signature_add(&world.scratch, object, device->user, DEVICE_ID,
                  libolm_sign(olm(), device->account, signed_text(&world.scratch, object)));
    return object;
}

static struct device *device_of(const char *user)
{
    for (int i = 0; i < state.count; i++)
        if (text_equal(state.devices[i].user, user))
            return &state.devices[i];
    if (state.count == MOST_DEVICES)
        abort();
    struct device *device = &state.devices[state.count++];
    *device = (struct device){scratch_string(&world.scratch, user), libolm_new_account(olm()),
                              .outbound = empty_object(), .inbound = empty_object(),
                              .read = empty_object()};
    const cJSON *keys = json_read(&world.scratch, libolm_identity_keys(olm(), device->account));
    device->curve = json_text(keys, "curve25519");
    device->ed = json_text(keys, "ed25519");
    device->signed_keys =
        sign(device,
             json_build(&world.scratch,
                        "{'user_id':%s,'device_id':%s,'algorithms':[%s,%s],'keys':{%s:%s,%s:%s}}",
                        user, DEVICE_ID, OLM, MEGOLM, "curve25519:" DEVICE_ID, device->curve,
                        "ed25519:" DEVICE_ID, device->ed));
    return device;
}

static const char *bot_device_id(void)
{
    return json_text(json_object(state.bot, "device_keys"), "device_id");
}

static const char *bot_key(const char *algorithm)
{
    if (!bot_device_id())
        fail("secrecy", "the bot is in an encrypted room before it has published its keys");
    return json_text(json_object(json_object(state.bot, "device_keys"), "keys"),
                     key_name(&world.scratch, algorithm, bot_device_id()));
}

/* What has been published under a name may be published again, but never changed. */
static void publish(cJSON *shelf, const char *name, const cJSON *key)
{
    if (json_object(shelf, name) && !cJSON_Compare(json_object(shelf, name), key, true))
        fail("secrecy", "the bot has changed its published %s", name);
    json_set(shelf, name, key);
}

void devices_take_upload(const cJSON *request)
{
    const cJSON *key;
    publish(state.bot, "device_keys", json_object(request, "device_keys"));
    cJSON_ArrayForEach(key, json_object(request, "one_time_keys")) {
        bool is_claimed = json_object(json_object(state.bot, "claimed"), key->string);
        publish(json_child(state.bot, is_claimed ? "claimed" : "one_time_keys"), key->string, key);
    }
}

int devices_bot_keys_left(void)
{
    return cJSON_GetArraySize(json_object(state.bot, "one_time_keys"));
}

/* The bot's account has another app's master key, which saves cross-signing. */
cJSON *devices_query(const cJSON *request)
{
    cJSON *answer = json_build(&world.scratch, "{'master_keys':{%s:{}}}", MATRIX_USER);
    const cJSON *user;
    cJSON_ArrayForEach(user, json_object(request, "device_keys"))
        if (!text_equal(user->string, MATRIX_USER))
            json_set(json_child(json_child(answer, "device_keys"), user->string), DEVICE_ID,
                     device_of(user->string)->signed_keys);
    return answer;
}

cJSON *devices_claim(const cJSON *request)
{
    cJSON *answer = empty_object();
    const cJSON *user;
    cJSON_ArrayForEach(user, json_object(request, "one_time_keys")) {
        struct device *device = device_of(user->string);
        device->account = libolm_add_keys(olm(), device->account, 1, false);
        const cJSON *fresh =
            json_read(&world.scratch, libolm_unpublished_keys(olm(), device->account, false));
        const cJSON *key = json_object(fresh, "curve25519")->child;
        device->account = libolm_mark_published(olm(), device->account);
        json_set(
            json_child(json_child(json_child(answer, "one_time_keys"), user->string), DEVICE_ID),
            key_name(&world.scratch, "signed_curve25519", key->string),
            sign(device, json_build(&world.scratch, "{'key':%j}", key)));
    }
    return answer;
}

static const char **add_session(struct device *device, const char *session)
{
    if (device->session_count == MOST_SESSIONS)
        fail("secrecy", "the bot keeps starting Olm sessions with %s", device->user);
    device->sessions[device->session_count] = session;
    return &device->sessions[device->session_count++];
}

static const char *decrypt_for(struct device *device, const cJSON *content)
{
    const cJSON *own = json_object(json_object(content, "ciphertext"), device->curve);
    struct olm_message message = {(size_t)json_int(own, "type", 1), json_text(own, "body")};
    const char *text = NULL;
    for (int i = 0; i < device->session_count && !text; i++)
        text = libolm_decrypt(olm(), &device->sessions[i], message);
    if (text || message.type != 0)
        return text;
    const char *session =
        libolm_accept_session(olm(), &device->account, bot_key("curve25519"), message.body);
    return libolm_decrypt(olm(), add_session(device, session), message);
}

static void take_room_key(struct device *device, const cJSON *sealed)
{
    const cJSON *plain = json_read(&world.scratch, decrypt_for(device, sealed));
    const cJSON *content = json_object(plain, "content");
    struct room_key key = libolm_inbound(olm(), json_text(content, "session_key"));
    if (!key.pickle || !json_text_is(plain, "type", "m.room_key") ||
        !json_text_is(plain, "recipient", device->user) ||
        !json_text_is(json_object(plain, "recipient_keys"), "ed25519", device->ed) ||
        !json_text_is(json_object(plain, "keys"), "ed25519", bot_key("ed25519")))
        fail("secrecy", "%s cannot read a room key from the bot", device->user);
    trace("%s gets the room key %s", device->user, key.id);
    json_set_text(json_child(device->inbound, json_text(content, "room_id")), key.id, key.pickle);
}

void devices_receive(const char *transaction, const cJSON *request)
{
    if (json_text(state.transactions, transaction))
        return;
    json_set_text(state.transactions, transaction, "");
    const cJSON *user;
    cJSON_ArrayForEach(user, json_object(request, "messages"))
        take_room_key(device_of(user->string), json_object(user, DEVICE_ID));
}

const cJSON *device_seal(const char *user, const char *room, const cJSON *content,
                         const cJSON **room_key)
{
    struct device *device = device_of(user);
    const char *old = one_in(4) ? NULL : json_text(device->outbound, room);
    struct room_key key = libolm_outbound(olm(), old);
    *room_key = old ? NULL
                    : json_build(&world.scratch,
                                 "{'algorithm':%s,'room_id':%s,'session_id':%s,'session_key':%s}",
                                 MEGOLM, room, key.id, key.key);
    const cJSON *plain = json_build(
        &world.scratch, "{'type':'m.room.message','room_id':%s,'content':%j}", room, content);
    const char *ciphertext =
        libolm_group_encrypt(olm(), &key.pickle, json_print(&world.scratch, plain));
    json_set_text(device->outbound, room, key.pickle);
    return json_build(&world.scratch, "{'algorithm':%s,'session_id':%s,'ciphertext':%s}", MEGOLM,
                      key.id, ciphertext);
}

static const char *claim_bot_key(void)
{
    cJSON *shelf = json_child(state.bot, "one_time_keys"), *key = shelf->child;
    if (!signature_holds(olm(), key, MATRIX_USER, bot_device_id(), bot_key("ed25519")))
        fail("secrecy", "the bot has no signed one-time key on the server");
    json_set(json_child(state.bot, "claimed"), key->string, key);
    return json_text(json_keep(&world.scratch, cJSON_DetachItemViaPointer(shelf, key)), "key");
}

const cJSON *device_share(const char *user, const cJSON *room_key)
{
    struct device *device = device_of(user);
    const char *curve = bot_key("curve25519");
    if (device->session_count == 0)
        add_session(device, libolm_start_session(olm(), device->account, curve, claim_bot_key()));
    const cJSON *plain = json_build(&world.scratch,
                                    "{'type':'m.room_key','content':%j,'sender':%s,'recipient':%s,"
                                    "'recipient_keys':{'ed25519':%s},'keys':{'ed25519':%s}}",
                                    room_key, user, MATRIX_USER, bot_key("ed25519"), device->ed);
    struct olm_message message = libolm_encrypt(olm(), &device->sessions[device->session_count - 1],
                                                json_print(&world.scratch, plain));
    return json_build(&world.scratch,
                      "{'algorithm':%s,'sender_key':%s,'ciphertext':{%s:{'type':%d,'body':%s}}}",
                      OLM, device->curve, curve, (int64_t)message.type, message.body);
}

const cJSON *device_open(const char *user, const char *room, const cJSON *sealed)
{
    struct device *device = device_of(user);
    const char *session = json_text(sealed, "session_id");
    uint32_t index = 0;
    const cJSON *plain = json_read(
        &world.scratch,
        libolm_group_decrypt(olm(), json_text(json_object(device->inbound, room), session),
                             json_text(sealed, "ciphertext"), &index));
    if (!json_text_is(plain, "room_id", room))
        fail("secrecy", "%s cannot decrypt a message in %s", user, room);
    const char *name = scratch_printf(&world.scratch, "%u", index);
    if (json_text(json_object(device->read, session), name))
        fail("secrecy", "message %s of the session %s came twice, so apps hide it", name, session);
    json_set_text(json_child(device->read, session), name, "");
    return json_object(plain, "content");
}
