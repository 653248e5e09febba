#include "bot/matrix/login.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/random.h"
#include "bot/base/text.h"

enum { DEVICE_ID_LENGTH = 10, RELOGIN_WAIT_MS = 1000 };

static void forget_device(struct matrix *matrix)
{
    static const char *const topics[] = {DEVICE_TOPICS};
    for (size_t i = 0; i < sizeof topics / sizeof *topics; i++)
        account_clear(matrix->platform.account, topics[i]);
}

static void make_device(struct matrix *matrix, const char *id)
{
    forget_device(matrix);
    state_set_text(matrix, TOPIC_OLM_ACCOUNT, "", libolm_new_account(matrix->libolm));
    state_set_text(matrix, TOPIC_DEVICE, "", id);
}

bool login_become_device(struct matrix *matrix, const char *id)
{
    store_begin(matrix->store);
    if (!text_equal(id, state_text(matrix, TOPIC_DEVICE, "")))
        make_device(matrix, id);
    return matrix_commit(matrix);
}

bool login_prepare_device(struct matrix *matrix)
{
    store_begin(matrix->store);
    const char *account = state_text(matrix, TOPIC_OLM_ACCOUNT, "");
    if (!libolm_identity_keys(matrix->libolm, account)) {
        if (account)
            log_warning("the key file %s does not open this database's Matrix keys, so the bot "
                        "becomes a new device",
                        matrix->settings.key_file);
        make_device(matrix, random_word(matrix->scratch, DEVICE_ID_LENGTH));
    }
    return matrix_commit(matrix);
}

bool login_save(struct matrix *matrix, const char *user, const char *device, const char *token)
{
    store_begin(matrix->store);
    state_set_json(matrix, TOPIC_LOGIN, "",
                   json_build(matrix->scratch, "{'user_id':%s,'access_token':%s}", user, token));
    state_set_text(matrix, TOPIC_DEVICE, "", device);
    return matrix_commit(matrix);
}

bool login_resume(struct matrix *matrix)
{
    const cJSON *login = state_json(matrix, TOPIC_LOGIN, "");
    const char *device = state_text(matrix, TOPIC_DEVICE, "");
    if (!device || !json_text(login, "access_token") || !json_text(login, "user_id"))
        return false;
    if (matrix->settings.token &&
        !text_equal(matrix->settings.token, json_text(login, "access_token")))
        return false;
    matrix->token = scratch_string(&matrix->lasting, json_text(login, "access_token"));
    matrix->user = scratch_string(&matrix->lasting, json_text(login, "user_id"));
    matrix->device = scratch_string(&matrix->lasting, device);
    matrix->signing = SIGNING_UNKNOWN;
    matrix->approving = (struct retry_loop){0};
    matrix->keys_were_tried = false;
    log_hide(matrix->token);
    return true;
}

void login_lost(struct matrix *matrix, bool is_soft)
{
    if (!matrix->settings.token) /* else it is tried once more, and its refusal is logged */
        log_warning("Matrix has logged the bot out; it logs in again as %s",
                    is_soft ? "the same device" : "a new device");
    matrix->token = NULL;
    matrix->is_synced = false;
    matrix->platform.state = PLATFORM_STARTING;
    matrix->signing_in.resume_at = clock_steady() + RELOGIN_WAIT_MS;
    store_begin(matrix->store);
    if (is_soft)
        account_clear(matrix->platform.account, TOPIC_LOGIN);
    else
        forget_device(matrix);
    matrix_commit(matrix); /* if it fails, the old token is tried and refused once more */
}
