#include "bot/matrix/crypto/cross_signing.h"

#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/identity.h"
#include "bot/matrix/crypto/signatures.h"

#include <string.h>

enum { LONGEST_LINK = 500 };

static const char *public_key(struct matrix *matrix, const uint8_t *seed)
{
    const char *key = NULL;
    libolm_sign_with_seed(matrix->libolm, seed, "", &key);
    return key;
}

static cJSON *sign(struct matrix *matrix, cJSON *object, const uint8_t *seed)
{
    const char *key = NULL;
    const char *signature =
        libolm_sign_with_seed(matrix->libolm, seed, signed_text(matrix->scratch, object), &key);
    signature_add(matrix->scratch, object, matrix->user, key, signature);
    return object;
}

cJSON *cross_signing_vouch(struct matrix *matrix, cJSON *device_keys)
{
    return sign(matrix, device_keys, matrix->secrets.self_signing);
}

static cJSON *key_object(struct matrix *matrix, const char *usage, const uint8_t *seed)
{
    const char *key = public_key(matrix, seed);
    return sign(matrix,
                json_build(matrix->scratch, "{'user_id':%s,'usage':[%s],'keys':{%s:%s}}",
                           matrix->user, usage, key_name(matrix->scratch, "ed25519", key), key),
                matrix->secrets.master);
}

/* It is stored for the doctor. NULL says that nothing waits for approval. */
static void note_approval_link(struct matrix *matrix, const char *link)
{
    if (!link && !state_text(matrix, TOPIC_APPROVAL, ""))
        return;
    store_begin(matrix->store);
    state_set_text(matrix, TOPIC_APPROVAL, "", link);
    matrix_commit(matrix);
}

/* After a final refusal the bot goes on unsigned, which most apps accept. */
static void end_step(struct matrix *matrix, const struct response *response, bool went_well)
{
    bool is_refused = !went_well && (response->is_final || response->is_ok ||
                                     json_array(response->root, "flows"));
    if (is_refused) {
        log_warning("Matrix did not take the bot's cross-signing keys (status %d %s), so strict "
                    "apps will not talk to it",
                    response->status, response->code);
        matrix->signing = SIGNING_SETTLED;
    } else if (!went_well) {
        matrix_log_failure("cross-signing", response);
    }
    if (matrix->signing != SIGNING_UNKNOWN && matrix->signing != SIGNING_NEEDS_KEYS)
        note_approval_link(matrix, NULL);
    matrix->keys_were_tried |= !went_well;
    retry_loop_end(&matrix->keying, went_well || is_refused, response->wait_ms);
}

static void on_own_keys(struct matrix *matrix, const struct response *response,
                        UNUSED void *context)
{
    const cJSON *master = json_object(json_object(response->root, "master_keys"), matrix->user);
    const cJSON *device = json_object(
        json_object(json_object(response->root, "device_keys"), matrix->user), matrix->device);
    const char *ours = public_key(matrix, matrix->secrets.master);
    const char *signer = public_key(matrix, matrix->secrets.self_signing);
    if (!response->is_ok) {
        matrix->signing = SIGNING_UNKNOWN;
    } else if (json_text(json_object(master, "keys"), key_name(matrix->scratch, "ed25519", ours))) {
        matrix->signing = signature_holds(matrix->libolm, device, matrix->user, signer, signer)
                              ? SIGNING_SETTLED
                              : SIGNING_NEEDS_SIGNATURE;
    } else if (!master || matrix->settings.may_reset_identity) {
        matrix->signing = SIGNING_NEEDS_KEYS;
    } else {
        log_warning(
            "%s has cross-signing keys from another app or a lost key file, so the bot's device "
            "stays unsigned and strict apps will not talk to it. To replace those keys, start "
            "once with CHATMATE_MATRIX_RESET_IDENTITY=on",
            matrix->user);
        matrix->signing = SIGNING_SETTLED;
    }
    end_step(matrix, response, response->is_ok);
}

/* NULL unless the refusal names a web page, in characters that are safe to print. */
static const char *approval_link(const struct response *response)
{
    const cJSON *params = json_object(response->root, "params");
    const char *link = json_text(json_object(params, "m.oauth"), "url");
    if (!link)
        link = json_text(json_object(params, "org.matrix.cross_signing_reset"), "url");
    if (response->status != 401 || !link || strlen(link) > LONGEST_LINK)
        return NULL;
    for (const unsigned char *next = (const unsigned char *)link; *next; next++)
        if (*next <= ' ' || *next > '~')
            return NULL;
    return text_starts_with(link, "https://") || text_starts_with(link, "http://") ? link : NULL;
}

/* The wait is apart from `keying`, so that one-time keys are still refilled at once. */
static void await_approval(struct matrix *matrix, const char *link)
{
    if (matrix->approving.failures == 0)
        log_warning("to let the bot replace its cross-signing keys, log in as %s at %s and "
                    "approve. The bot keeps trying; until then strict apps will not talk to it",
                    matrix->user, link);
    if (!text_equal(link, state_text(matrix, TOPIC_APPROVAL, "")))
        note_approval_link(matrix, link);
    matrix->keys_were_tried = true;
    retry_loop_end(&matrix->approving, false, 0);
    retry_loop_end(&matrix->keying, true, 0);
}

static void upload_keys(struct matrix *matrix, const char *session);

/* Replacing keys takes approval in a browser, or the password in a session that the first refusal
 * opens. */
static void on_keys_uploaded(struct matrix *matrix, const struct response *response, void *context)
{
    const char *tried_session = context, *session = json_text(response->root, "session");
    const char *link = approval_link(response);
    if (link) {
        await_approval(matrix, link);
        return;
    }
    if (response->status == 401 && session && !*tried_session &&
        matrix->settings.may_reset_identity && matrix->settings.password) {
        upload_keys(matrix, session);
        return;
    }
    if (response->is_ok)
        matrix->signing = SIGNING_NEEDS_SIGNATURE;
    end_step(matrix, response, response->is_ok);
}

static void upload_keys(struct matrix *matrix, const char *session)
{
    cJSON *body =
        json_build(matrix->scratch, "{'master_key':%j,'self_signing_key':%j,'user_signing_key':%j}",
                   key_object(matrix, "master", matrix->secrets.master),
                   key_object(matrix, "self_signing", matrix->secrets.self_signing),
                   key_object(matrix, "user_signing", matrix->secrets.user_signing));
    if (*session)
        json_set(body, "auth",
                 json_build(matrix->scratch,
                            "{'type':'m.login.password','session':%s,'password':%s,"
                            "'identifier':{'type':'m.id.user','user':%s}}",
                            session, matrix->settings.password, matrix->user));
    matrix_call_about(matrix, "POST", "/keys/device_signing/upload", body, on_keys_uploaded,
                      session);
}

static void on_signature_uploaded(struct matrix *matrix, const struct response *response,
                                  UNUSED void *context)
{
    bool is_taken =
        response->is_ok && cJSON_GetArraySize(json_object(response->root, "failures")) == 0;
    if (is_taken)
        matrix->signing = SIGNING_SETTLED;
    end_step(matrix, response, is_taken);
}

void cross_signing_step(struct matrix *matrix)
{
    if (matrix->signing == SIGNING_UNKNOWN)
        matrix_call(matrix, "POST", "/keys/query",
                    json_build(matrix->scratch, "{'device_keys':{%s:[]}}", matrix->user),
                    on_own_keys, NULL);
    else if (matrix->signing == SIGNING_NEEDS_KEYS)
        upload_keys(matrix, "");
    else
        matrix_call(matrix, "POST", "/keys/signatures/upload",
                    json_build(matrix->scratch, "{%s:{%s:%j}}", matrix->user, matrix->device,
                               cross_signing_vouch(matrix, identity_device_keys(matrix))),
                    on_signature_uploaded, NULL);
}
