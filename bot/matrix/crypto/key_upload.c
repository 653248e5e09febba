#include "bot/matrix/crypto/key_upload.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/cross_signing.h"
#include "bot/matrix/crypto/identity.h"
#include "bot/matrix/crypto/signatures.h"

enum {
    ONE_TIME_KEYS = 50, /* half of what libolm holds, so that claimed keys are not pushed out */
    OLD_FALLBACK_LIFE_MS = 3600000,
};

#define SIGNED_KEY "signed_curve25519"

static void add_unpublished(struct matrix *matrix, cJSON *body, const char *field, bool fallback)
{
    const cJSON *keys =
        json_read(matrix->scratch,
                  libolm_unpublished_keys(matrix->libolm, identity_account(matrix), fallback));
    const cJSON *key;
    cJSON_ArrayForEach(key, json_object(keys, "curve25519"))
        json_set(
            json_child(body, field), key_name(matrix->scratch, SIGNED_KEY, key->string),
            identity_sign(matrix,
                          json_build(matrix->scratch,
                                     fallback ? "{'key':%j,'fallback':true}" : "{'key':%j}", key)));
}

static void on_uploaded(struct matrix *matrix, const struct response *response,
                        UNUSED void *context)
{
    matrix->key_uploads++;
    bool is_done = response->is_ok;
    if (is_done) {
        store_begin(matrix->store);
        identity_save_account(matrix,
                              libolm_mark_published(matrix->libolm, identity_account(matrix)));
        state_set_text(matrix, TOPIC_KEYS_PUBLISHED, "", "");
        is_done = matrix_commit(matrix);
    } else {
        matrix_log_failure("publishing the device's keys", response);
    }
    matrix->keys_were_tried |= !is_done;
    retry_loop_end(&matrix->keying, is_done, response->wait_ms);
}

/* Keys are stored before they are uploaded, so a repeated upload is the same upload. */
static bool generate(struct matrix *matrix, int one_time, bool fallback)
{
    store_begin(matrix->store);
    identity_save_account(matrix, libolm_add_keys(matrix->libolm, identity_account(matrix),
                                                  (size_t)one_time, fallback));
    state_set_text(matrix, TOPIC_KEYS_PUBLISHED, "", NULL);
    if (fallback)
        state_set_json(matrix, TOPIC_FALLBACK, "",
                       json_build(matrix->scratch, "{'made_at':%d,'keeps_old':%j}", clock_wall(),
                                  json_keep(matrix->scratch,
                                            cJSON_CreateBool(
                                                state_text(matrix, TOPIC_FALLBACK, "") != NULL))));
    matrix->keys_wanted = 0;
    matrix->wants_fallback_key = false;
    return matrix_commit(matrix);
}

static void upload(struct matrix *matrix)
{
    bool is_new = !state_text(matrix, TOPIC_FALLBACK, "");
    bool is_short = state_text(matrix, TOPIC_KEYS_PUBLISHED, "");
    if ((is_new || is_short) && !generate(matrix, is_new ? ONE_TIME_KEYS : matrix->keys_wanted,
                                          is_new || matrix->wants_fallback_key)) {
        retry_loop_end(&matrix->keying, false, 0);
        matrix->platform.wake_at = 0;
        return;
    }
    cJSON *body = json_build(matrix->scratch, "{'device_keys':%j}", identity_device_keys(matrix));
    add_unpublished(matrix, body, "one_time_keys", false);
    add_unpublished(matrix, body, "fallback_keys", true);
    matrix->key_uploads++;
    matrix_call(matrix, "POST", "/keys/upload", body, on_uploaded, NULL);
}

void key_upload_tick(struct matrix *matrix)
{
    bool needs_upload = matrix->keys_wanted > 0 || matrix->wants_fallback_key ||
                        !state_text(matrix, TOPIC_KEYS_PUBLISHED, "");
    if (!needs_upload && matrix->signing == SIGNING_SETTLED)
        matrix->keys_were_tried = true;
    else if (!needs_upload && clock_steady() < matrix->approving.resume_at)
        matrix->platform.wake_at = earlier(matrix->platform.wake_at, matrix->approving.resume_at);
    else if (retry_loop_begin(&matrix->keying, &matrix->platform.wake_at))
        (needs_upload ? upload : cross_signing_step)(matrix);
}

static bool lists(const cJSON *array, const char *text)
{
    const cJSON *item;
    cJSON_ArrayForEach(item, array)
        if (text_equal(cJSON_GetStringValue(item), text))
            return true;
    return false;
}

void key_upload_note_stock(struct matrix *matrix, const cJSON *sync)
{
    cJSON *fallback = state_json(matrix, TOPIC_FALLBACK, "");
    bool keeps_old = json_is_true(fallback, "keeps_old");
    if (keeps_old && clock_wall() - json_int(fallback, "made_at", 0) > OLD_FALLBACK_LIFE_MS) {
        identity_save_account(matrix,
                              libolm_forget_old_fallback(matrix->libolm, identity_account(matrix)));
        json_set(fallback, "keeps_old", NULL);
        state_set_json(matrix, TOPIC_FALLBACK, "", fallback);
        keeps_old = false;
    }
    if (matrix->key_uploads != matrix->key_uploads_at_sync ||
        !state_text(matrix, TOPIC_KEYS_PUBLISHED, ""))
        return; /* the counts may be from before an upload */
    int64_t stock = json_int(json_object(sync, "device_one_time_keys_count"), SIGNED_KEY, 0);
    const cJSON *unused = json_array(sync, "device_unused_fallback_key_types");
    matrix->keys_wanted = (int)(ONE_TIME_KEYS - later(0, earlier(stock, ONE_TIME_KEYS)));
    /* libolm holds two fallback keys, so a third waits until the first has had its time. */
    matrix->wants_fallback_key = unused && !lists(unused, SIGNED_KEY) && !keeps_old;
}
