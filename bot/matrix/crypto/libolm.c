#include "bot/matrix/crypto/libolm.h"

#include "bot/base/random.h"

#include <olm/olm.h>
#include <olm/pk.h>
#include <string.h>

/* libolm writes no NUL after its output, and overwrites much of its input. */
static char *room_for(struct ratchet ratchet, size_t length)
{
    return scratch_alloc(ratchet.scratch, length == olm_error() ? 1 : length + 1);
}

static char *copy(struct ratchet ratchet, const char *text)
{
    return scratch_string(ratchet.scratch, text);
}

static void *entropy(struct ratchet ratchet, size_t size)
{
    void *bytes = scratch_alloc(ratchet.scratch, size);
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
    static Type *blank_##kind(struct ratchet ratchet)                                              \
    {                                                                                              \
        return olm_##kind(scratch_alloc(ratchet.scratch, olm_##kind##_size()));                    \
    }                                                                                              \
    static Type *load_##kind(struct ratchet ratchet, const char *pickle)                           \
    {                                                                                              \
        Type *state = blank_##kind(ratchet);                                                       \
        bool is_loaded =                                                                           \
            pickle && olm_unpickle_##kind(state, ratchet.pickle_key, RATCHET_KEY_SIZE,             \
                                          copy(ratchet, pickle), strlen(pickle)) != olm_error();   \
        return is_loaded ? state : NULL;                                                           \
    }                                                                                              \
    static const char *save_##kind(struct ratchet ratchet, Type *state)                            \
    {                                                                                              \
        size_t length = olm_pickle_##kind##_length(state);                                         \
        char *pickle = room_for(ratchet, length);                                                  \
        return ended(pickle, olm_pickle_##kind(state, ratchet.pickle_key, RATCHET_KEY_SIZE,        \
                                               pickle, length));                                   \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

PICKLED(account, OlmAccount)
PICKLED(session, OlmSession)
PICKLED(outbound_group_session, OlmOutboundGroupSession)
PICKLED(inbound_group_session, OlmInboundGroupSession)

const char *ratchet_new_account(struct ratchet ratchet)
{
    OlmAccount *state = blank_account(ratchet);
    size_t size = olm_create_account_random_length(state);
    return olm_create_account(state, entropy(ratchet, size), size) == olm_error()
               ? NULL
               : save_account(ratchet, state);
}

const char *ratchet_identity_keys(struct ratchet ratchet, const char *account)
{
    OlmAccount *state = load_account(ratchet, account);
    if (!state)
        return NULL;
    size_t length = olm_account_identity_keys_length(state);
    char *keys = room_for(ratchet, length);
    return ended(keys, olm_account_identity_keys(state, keys, length));
}

const char *ratchet_sign(struct ratchet ratchet, const char *account, const char *message)
{
    OlmAccount *state = load_account(ratchet, account);
    if (!state || !message)
        return NULL;
    size_t length = olm_account_signature_length(state);
    char *signature = room_for(ratchet, length);
    return ended(signature, olm_account_sign(state, message, strlen(message), signature, length));
}

const char *ratchet_unpublished_keys(struct ratchet ratchet, const char *account, bool fallback)
{
    OlmAccount *state = load_account(ratchet, account);
    if (!state)
        return NULL;
    size_t length = fallback ? olm_account_unpublished_fallback_key_length(state)
                             : olm_account_one_time_keys_length(state);
    char *keys = room_for(ratchet, length);
    return ended(keys, fallback ? olm_account_unpublished_fallback_key(state, keys, length)
                                : olm_account_one_time_keys(state, keys, length));
}

const char *ratchet_add_keys(struct ratchet ratchet, const char *account, size_t one_time,
                             bool fallback)
{
    OlmAccount *state = load_account(ratchet, account);
    if (!state)
        return NULL;
    size_t size = olm_account_generate_one_time_keys_random_length(state, one_time);
    if (olm_account_generate_one_time_keys(state, one_time, entropy(ratchet, size), size) ==
        olm_error())
        return NULL;
    size = olm_account_generate_fallback_key_random_length(state);
    if (fallback &&
        olm_account_generate_fallback_key(state, entropy(ratchet, size), size) == olm_error())
        return NULL;
    return save_account(ratchet, state);
}

const char *ratchet_mark_published(struct ratchet ratchet, const char *account)
{
    OlmAccount *state = load_account(ratchet, account);
    if (!state)
        return NULL;
    olm_account_mark_keys_as_published(state);
    return save_account(ratchet, state);
}

const char *ratchet_forget_old_fallback(struct ratchet ratchet, const char *account)
{
    OlmAccount *state = load_account(ratchet, account);
    if (!state)
        return NULL;
    olm_account_forget_old_fallback_key(state);
    return save_account(ratchet, state);
}

const char *ratchet_sign_with_seed(struct ratchet ratchet, const uint8_t *seed, const char *message,
                                   const char **public_key)
{
    OlmPkSigning *signing = olm_pk_signing(scratch_alloc(ratchet.scratch, olm_pk_signing_size()));
    size_t key_length = olm_pk_signing_public_key_length(), length = olm_pk_signature_length();
    char *key = room_for(ratchet, key_length), *signature = room_for(ratchet, length);
    *public_key = key;
    if (olm_pk_signing_key_from_seed(signing, key, key_length, seed, RATCHET_KEY_SIZE) ==
        olm_error())
        return NULL;
    return ended(signature, olm_pk_sign(signing, (const uint8_t *)message, strlen(message),
                                        (uint8_t *)signature, length));
}

bool ratchet_verify(struct ratchet ratchet, const char *public_key, const char *message,
                    const char *signature)
{
    OlmUtility *utility = olm_utility(scratch_alloc(ratchet.scratch, olm_utility_size()));
    return public_key && message && signature &&
           olm_ed25519_verify(utility, public_key, strlen(public_key), message, strlen(message),
                              copy(ratchet, signature), strlen(signature)) != olm_error();
}

const char *ratchet_start_session(struct ratchet ratchet, const char *account,
                                  const char *their_curve, const char *their_one_time_key)
{
    OlmAccount *own = load_account(ratchet, account);
    OlmSession *state = blank_session(ratchet);
    size_t size = olm_create_outbound_session_random_length(state);
    if (!own || !their_curve || !their_one_time_key ||
        olm_create_outbound_session(state, own, their_curve, strlen(their_curve),
                                    their_one_time_key, strlen(their_one_time_key),
                                    entropy(ratchet, size), size) == olm_error())
        return NULL;
    return save_session(ratchet, state);
}

const char *ratchet_accept_session(struct ratchet ratchet, const char **account,
                                   const char *their_curve, const char *body)
{
    OlmAccount *own = load_account(ratchet, *account);
    OlmSession *state = blank_session(ratchet);
    if (!own || !their_curve || !body ||
        olm_create_inbound_session_from(state, own, their_curve, strlen(their_curve),
                                        copy(ratchet, body), strlen(body)) == olm_error())
        return NULL;
    olm_remove_one_time_keys(own, state);
    *account = save_account(ratchet, own);
    return save_session(ratchet, state);
}

bool ratchet_session_matches(struct ratchet ratchet, const char *session, const char *their_curve,
                             const char *body)
{
    OlmSession *state = load_session(ratchet, session);
    return state && their_curve && body &&
           olm_matches_inbound_session_from(state, their_curve, strlen(their_curve),
                                            copy(ratchet, body), strlen(body)) == 1;
}

struct olm_message ratchet_encrypt(struct ratchet ratchet, const char **session, const char *text)
{
    OlmSession *state = load_session(ratchet, *session);
    if (!state || !text)
        return (struct olm_message){0};
    size_t size = olm_encrypt_random_length(state),
           length = olm_encrypt_message_length(state, strlen(text));
    struct olm_message message = {.type = olm_encrypt_message_type(state)};
    char *body = room_for(ratchet, length);
    message.body = ended(
        body, olm_encrypt(state, text, strlen(text), entropy(ratchet, size), size, body, length));
    if (message.body)
        *session = save_session(ratchet, state);
    return message;
}

const char *ratchet_decrypt(struct ratchet ratchet, const char **session,
                            struct olm_message message)
{
    OlmSession *state = load_session(ratchet, *session);
    if (!state || !message.body)
        return NULL;
    size_t length = strlen(message.body); /* the text is always shorter than this */
    char *output = room_for(ratchet, length);
    const char *text = ended(output, olm_decrypt(state, message.type, copy(ratchet, message.body),
                                                 length, output, length));
    if (text)
        *session = save_session(ratchet, state);
    return text;
}

struct room_key ratchet_outbound(struct ratchet ratchet, const char *pickle)
{
    OlmOutboundGroupSession *state = pickle ? load_outbound_group_session(ratchet, pickle)
                                            : blank_outbound_group_session(ratchet);
    if (!state)
        return (struct room_key){0};
    size_t size = olm_init_outbound_group_session_random_length(state);
    if (!pickle &&
        olm_init_outbound_group_session(state, entropy(ratchet, size), size) == olm_error())
        return (struct room_key){0};
    size_t id_length = olm_outbound_group_session_id_length(state),
           key_length = olm_outbound_group_session_key_length(state);
    char *id = room_for(ratchet, id_length), *key = room_for(ratchet, key_length);
    return (struct room_key){
        .pickle = save_outbound_group_session(ratchet, state),
        .id = ended(id, olm_outbound_group_session_id(state, (uint8_t *)id, id_length)),
        .key = ended(key, olm_outbound_group_session_key(state, (uint8_t *)key, key_length)),
        .index = olm_outbound_group_session_message_index(state)};
}

const char *ratchet_group_encrypt(struct ratchet ratchet, const char **pickle, const char *text)
{
    OlmOutboundGroupSession *state = load_outbound_group_session(ratchet, *pickle);
    if (!state || !text)
        return NULL;
    size_t length = olm_group_encrypt_message_length(state, strlen(text));
    char *output = room_for(ratchet, length);
    const char *ciphertext =
        ended(output, olm_group_encrypt(state, (const uint8_t *)text, strlen(text),
                                        (uint8_t *)output, length));
    if (ciphertext)
        *pickle = save_outbound_group_session(ratchet, state);
    return ciphertext;
}

struct room_key ratchet_inbound(struct ratchet ratchet, const char *shared_key)
{
    OlmInboundGroupSession *state = blank_inbound_group_session(ratchet);
    if (!shared_key || olm_init_inbound_group_session(state, (const uint8_t *)shared_key,
                                                      strlen(shared_key)) == olm_error())
        return (struct room_key){0};
    size_t length = olm_inbound_group_session_id_length(state);
    char *id = room_for(ratchet, length);
    return (struct room_key){
        .pickle = save_inbound_group_session(ratchet, state),
        .id = ended(id, olm_inbound_group_session_id(state, (uint8_t *)id, length)),
        .index = olm_inbound_group_session_first_known_index(state)};
}

const char *ratchet_group_decrypt(struct ratchet ratchet, const char *pickle,
                                  const char *ciphertext, uint32_t *index)
{
    OlmInboundGroupSession *state = load_inbound_group_session(ratchet, pickle);
    if (!state || !ciphertext)
        return NULL;
    size_t length = strlen(ciphertext);
    char *text = room_for(ratchet, length);
    return ended(text, olm_group_decrypt(state, (uint8_t *)copy(ratchet, ciphertext), length,
                                         (uint8_t *)text, length, index));
}
