#include "bot/matrix/crypto/libolm.h"

#include "bot/base/random.h"

#include <olm/olm.h>
#include <olm/pk.h>
#include <string.h>

/* libolm writes no NUL after its output, and overwrites much of its input. */
static char *room_for(struct libolm libolm, size_t length)
{
    return scratch_alloc(libolm.scratch, length == olm_error() ? 1 : length + 1);
}

static char *copy(struct libolm libolm, const char *text)
{
    return scratch_string(libolm.scratch, text);
}

static void *entropy(struct libolm libolm, size_t size)
{
    void *bytes = scratch_alloc(libolm.scratch, size);
    random_fill(bytes, size);
    return bytes;
}

static const char *ended(char *output, size_t length)
{
    if (length == olm_error())
        return NULL;
    output[length] = '\0';
    return output;
}

/* blank_, load_ and save_ for each of libolm's four kinds of state. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `Type` is a type */
#define PICKLED(kind, Type)                                                                        \
    static Type *blank_##kind(struct libolm libolm)                                                \
    {                                                                                              \
        return olm_##kind(scratch_alloc(libolm.scratch, olm_##kind##_size()));                     \
    }                                                                                              \
    static Type *load_##kind(struct libolm libolm, const char *pickle)                             \
    {                                                                                              \
        Type *state = blank_##kind(libolm);                                                        \
        bool is_loaded =                                                                           \
            pickle && olm_unpickle_##kind(state, libolm.pickle_key, LIBOLM_KEY_SIZE,               \
                                          copy(libolm, pickle), strlen(pickle)) != olm_error();    \
        return is_loaded ? state : NULL;                                                           \
    }                                                                                              \
    static const char *save_##kind(struct libolm libolm, Type *state)                              \
    {                                                                                              \
        size_t length = olm_pickle_##kind##_length(state);                                         \
        char *pickle = room_for(libolm, length);                                                   \
        return ended(                                                                              \
            pickle, olm_pickle_##kind(state, libolm.pickle_key, LIBOLM_KEY_SIZE, pickle, length)); \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

PICKLED(account, OlmAccount)
PICKLED(session, OlmSession)
PICKLED(outbound_group_session, OlmOutboundGroupSession)
PICKLED(inbound_group_session, OlmInboundGroupSession)

const char *libolm_new_account(struct libolm libolm)
{
    OlmAccount *state = blank_account(libolm);
    size_t size = olm_create_account_random_length(state);
    return olm_create_account(state, entropy(libolm, size), size) == olm_error()
               ? NULL
               : save_account(libolm, state);
}

const char *libolm_identity_keys(struct libolm libolm, const char *account)
{
    OlmAccount *state = load_account(libolm, account);
    if (!state)
        return NULL;
    size_t length = olm_account_identity_keys_length(state);
    char *keys = room_for(libolm, length);
    return ended(keys, olm_account_identity_keys(state, keys, length));
}

const char *libolm_sign(struct libolm libolm, const char *account, const char *message)
{
    OlmAccount *state = load_account(libolm, account);
    if (!state || !message)
        return NULL;
    size_t length = olm_account_signature_length(state);
    char *signature = room_for(libolm, length);
    return ended(signature, olm_account_sign(state, message, strlen(message), signature, length));
}

const char *libolm_unpublished_keys(struct libolm libolm, const char *account, bool fallback)
{
    OlmAccount *state = load_account(libolm, account);
    if (!state)
        return NULL;
    size_t length = fallback ? olm_account_unpublished_fallback_key_length(state)
                             : olm_account_one_time_keys_length(state);
    char *keys = room_for(libolm, length);
    return ended(keys, fallback ? olm_account_unpublished_fallback_key(state, keys, length)
                                : olm_account_one_time_keys(state, keys, length));
}

const char *libolm_add_keys(struct libolm libolm, const char *account, size_t one_time,
                            bool fallback)
{
    OlmAccount *state = load_account(libolm, account);
    if (!state)
        return NULL;
    size_t size = olm_account_generate_one_time_keys_random_length(state, one_time);
    if (olm_account_generate_one_time_keys(state, one_time, entropy(libolm, size), size) ==
        olm_error())
        return NULL;
    size = olm_account_generate_fallback_key_random_length(state);
    if (fallback &&
        olm_account_generate_fallback_key(state, entropy(libolm, size), size) == olm_error())
        return NULL;
    return save_account(libolm, state);
}

const char *libolm_mark_published(struct libolm libolm, const char *account)
{
    OlmAccount *state = load_account(libolm, account);
    if (!state)
        return NULL;
    olm_account_mark_keys_as_published(state);
    return save_account(libolm, state);
}

const char *libolm_forget_old_fallback(struct libolm libolm, const char *account)
{
    OlmAccount *state = load_account(libolm, account);
    if (!state)
        return NULL;
    olm_account_forget_old_fallback_key(state);
    return save_account(libolm, state);
}

const char *libolm_sign_with_seed(struct libolm libolm, const uint8_t *seed, const char *message,
                                  const char **public_key)
{
    OlmPkSigning *signing = olm_pk_signing(scratch_alloc(libolm.scratch, olm_pk_signing_size()));
    size_t key_length = olm_pk_signing_public_key_length(), length = olm_pk_signature_length();
    char *key = room_for(libolm, key_length), *signature = room_for(libolm, length);
    *public_key = key;
    if (olm_pk_signing_key_from_seed(signing, key, key_length, seed, LIBOLM_KEY_SIZE) ==
        olm_error())
        return NULL;
    return ended(signature, olm_pk_sign(signing, (const uint8_t *)message, strlen(message),
                                        (uint8_t *)signature, length));
}

bool libolm_verify(struct libolm libolm, const char *public_key, const char *message,
                   const char *signature)
{
    OlmUtility *utility = olm_utility(scratch_alloc(libolm.scratch, olm_utility_size()));
    return public_key && message && signature &&
           olm_ed25519_verify(utility, public_key, strlen(public_key), message, strlen(message),
                              copy(libolm, signature), strlen(signature)) != olm_error();
}

const char *libolm_start_session(struct libolm libolm, const char *account, const char *their_curve,
                                 const char *their_one_time_key)
{
    OlmAccount *own = load_account(libolm, account);
    OlmSession *state = blank_session(libolm);
    size_t size = olm_create_outbound_session_random_length(state);
    if (!own || !their_curve || !their_one_time_key ||
        olm_create_outbound_session(state, own, their_curve, strlen(their_curve),
                                    their_one_time_key, strlen(their_one_time_key),
                                    entropy(libolm, size), size) == olm_error())
        return NULL;
    return save_session(libolm, state);
}

const char *libolm_accept_session(struct libolm libolm, const char **account,
                                  const char *their_curve, const char *body)
{
    OlmAccount *own = load_account(libolm, *account);
    OlmSession *state = blank_session(libolm);
    if (!own || !their_curve || !body ||
        olm_create_inbound_session_from(state, own, their_curve, strlen(their_curve),
                                        copy(libolm, body), strlen(body)) == olm_error())
        return NULL;
    olm_remove_one_time_keys(own, state);
    *account = save_account(libolm, own);
    return save_session(libolm, state);
}

bool libolm_session_matches(struct libolm libolm, const char *session, const char *their_curve,
                            const char *body)
{
    OlmSession *state = load_session(libolm, session);
    return state && their_curve && body &&
           olm_matches_inbound_session_from(state, their_curve, strlen(their_curve),
                                            copy(libolm, body), strlen(body)) == 1;
}

struct olm_message libolm_encrypt(struct libolm libolm, const char **session, const char *text)
{
    OlmSession *state = load_session(libolm, *session);
    if (!state || !text)
        return (struct olm_message){0};
    size_t size = olm_encrypt_random_length(state),
           length = olm_encrypt_message_length(state, strlen(text));
    struct olm_message message = {.type = olm_encrypt_message_type(state)};
    char *body = room_for(libolm, length);
    message.body = ended(
        body, olm_encrypt(state, text, strlen(text), entropy(libolm, size), size, body, length));
    if (message.body)
        *session = save_session(libolm, state);
    return message;
}

const char *libolm_decrypt(struct libolm libolm, const char **session, struct olm_message message)
{
    OlmSession *state = load_session(libolm, *session);
    if (!state || !message.body)
        return NULL;
    size_t length = strlen(message.body); /* the text is always shorter than this */
    char *output = room_for(libolm, length);
    const char *text = ended(output, olm_decrypt(state, message.type, copy(libolm, message.body),
                                                 length, output, length));
    if (text)
        *session = save_session(libolm, state);
    return text;
}

struct room_key libolm_outbound(struct libolm libolm, const char *pickle)
{
    OlmOutboundGroupSession *state =
        pickle ? load_outbound_group_session(libolm, pickle) : blank_outbound_group_session(libolm);
    if (!state)
        return (struct room_key){0};
    size_t size = olm_init_outbound_group_session_random_length(state);
    if (!pickle &&
        olm_init_outbound_group_session(state, entropy(libolm, size), size) == olm_error())
        return (struct room_key){0};
    size_t id_length = olm_outbound_group_session_id_length(state),
           key_length = olm_outbound_group_session_key_length(state);
    char *id = room_for(libolm, id_length), *key = room_for(libolm, key_length);
    return (struct room_key){
        .pickle = save_outbound_group_session(libolm, state),
        .id = ended(id, olm_outbound_group_session_id(state, (uint8_t *)id, id_length)),
        .key = ended(key, olm_outbound_group_session_key(state, (uint8_t *)key, key_length)),
        .index = olm_outbound_group_session_message_index(state)};
}

const char *libolm_group_encrypt(struct libolm libolm, const char **pickle, const char *text)
{
    OlmOutboundGroupSession *state = load_outbound_group_session(libolm, *pickle);
    if (!state || !text)
        return NULL;
    size_t length = olm_group_encrypt_message_length(state, strlen(text));
    char *output = room_for(libolm, length);
    const char *ciphertext =
        ended(output, olm_group_encrypt(state, (const uint8_t *)text, strlen(text),
                                        (uint8_t *)output, length));
    if (ciphertext)
        *pickle = save_outbound_group_session(libolm, state);
    return ciphertext;
}

struct room_key libolm_inbound(struct libolm libolm, const char *shared_key)
{
    OlmInboundGroupSession *state = blank_inbound_group_session(libolm);
    if (!shared_key || olm_init_inbound_group_session(state, (const uint8_t *)shared_key,
                                                      strlen(shared_key)) == olm_error())
        return (struct room_key){0};
    size_t length = olm_inbound_group_session_id_length(state);
    char *id = room_for(libolm, length);
    return (struct room_key){
        .pickle = save_inbound_group_session(libolm, state),
        .id = ended(id, olm_inbound_group_session_id(state, (uint8_t *)id, length)),
        .index = olm_inbound_group_session_first_known_index(state)};
}

const char *libolm_group_decrypt(struct libolm libolm, const char *pickle, const char *ciphertext,
                                 uint32_t *index)
{
    OlmInboundGroupSession *state = load_inbound_group_session(libolm, pickle);
    if (!state || !ciphertext)
        return NULL;
    size_t length = strlen(ciphertext);
    char *text = room_for(libolm, length);
    return ended(text, olm_group_decrypt(state, (uint8_t *)copy(libolm, ciphertext), length,
                                         (uint8_t *)text, length, index));
}
