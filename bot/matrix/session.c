#include "bot/matrix/session.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/random.h"
#include "bot/matrix/discovery.h"

enum { DEVICE_ID_LENGTH = 10, RELOGIN_WAIT_MS = 1000 };

static void on_discovered(struct matrix *matrix, const struct response *response,
                          UNUSED void *context)
{
    matrix->base_url =
        discovery_read(&matrix->lasting, matrix->settings.user, response->status, response->root);
    if (!matrix->base_url)
        log_warning("cannot discover the homeserver of %s (status %d): %s. "
                    "CHATMATE_MATRIX_HOMESERVER can name it",
                    matrix->settings.user, response->status,
                    response->is_ok ? "it names no https address" : response->reason);
    retry_loop_end(&matrix->signing_in, matrix->base_url, response->wait_ms);
}

static void discover(struct matrix *matrix)
{
    matrix_send(matrix,
                &(struct http_request){.url = discovery_url(matrix->scratch, matrix->settings.user),
                                       .follows_redirects = true},
                on_discovered, NULL, 0);
}

static void on_versions(struct matrix *matrix, const struct response *response,
                        UNUSED void *context)
{
    matrix->is_confirmed = response->is_ok && json_array(response->root, "versions");
    if (!matrix->is_confirmed)
        log_warning(
            "no Matrix homeserver answers at %s (status %d): %s. Check CHATMATE_MATRIX_HOMESERVER",
            matrix->base_url, response->status, response->reason);
    retry_loop_end(&matrix->signing_in, matrix->is_confirmed, response->wait_ms);
}

static void forget_device(struct matrix *matrix)
{
    static const char *const topics[] = {DEVICE_TOPICS};
    for (size_t i = 0; i < sizeof topics / sizeof *topics; i++)
        account_clear(matrix->platform.account, topics[i]);
}

/* The device's id is stored before the server hears of it, so a crash cannot make a second one. */
static bool prepare_device(struct matrix *matrix)
{
    store_begin(matrix->store);
    const char *account = state_text(matrix, TOPIC_OLM_ACCOUNT, "");
    if (!libolm_identity_keys(matrix->libolm, account)) {
        if (account)
            log_warning("the key file %s does not open this database's Matrix keys, so the bot "
                        "becomes a new device",
                        matrix->settings.key_file);
        forget_device(matrix);
        state_set_text(matrix, TOPIC_OLM_ACCOUNT, "", libolm_new_account(matrix->libolm));
        state_set_text(matrix, TOPIC_DEVICE, "", random_word(matrix->scratch, DEVICE_ID_LENGTH));
    }
    return matrix_commit(matrix);
}

static bool resume_login(struct matrix *matrix)
{
    const cJSON *login = state_json(matrix, TOPIC_LOGIN, "");
    const char *device = state_text(matrix, TOPIC_DEVICE, "");
    if (!device || !json_text(login, "access_token") || !json_text(login, "user_id"))
        return false;
    matrix->token = scratch_string(&matrix->lasting, json_text(login, "access_token"));
    matrix->user = scratch_string(&matrix->lasting, json_text(login, "user_id"));
    matrix->device = scratch_string(&matrix->lasting, device);
    matrix->signing = SIGNING_UNKNOWN;
    matrix->keys_were_tried = false;
    log_hide(matrix->token);
    return true;
}

static void on_login(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    const char *token = json_text(response->root, "access_token"),
               *user = json_text(response->root, "user_id");
    const char *device = json_text(response->root, "device_id");
    bool is_in = response->is_ok && token && user && device;
    if (is_in) {
        store_begin(matrix->store);
        state_set_json(
            matrix, TOPIC_LOGIN, "",
            json_build(matrix->scratch, "{'user_id':%s,'access_token':%s}", user, token));
        state_set_text(matrix, TOPIC_DEVICE, "", device);
        is_in = matrix_commit(matrix) && resume_login(matrix);
    } else if (response->is_final) {
        log_error("Matrix refused the login of %s (%s: %s). Check CHATMATE_MATRIX_USER and "
                  "CHATMATE_MATRIX_PASSWORD",
                  matrix->settings.user, response->code, response->reason);
        matrix->platform.state = PLATFORM_FAILED;
    } else {
        matrix_log_failure("the login", response);
    }
    retry_loop_end(&matrix->signing_in, is_in, response->wait_ms);
}

static void log_in(struct matrix *matrix)
{
    if (!prepare_device(matrix))
        retry_loop_end(&matrix->signing_in, false, 0);
    else if (resume_login(matrix))
        retry_loop_end(&matrix->signing_in, true, 0);
    else
        matrix_call(
            matrix, "POST", "/login",
            json_build(matrix->scratch,
                       "{'type':'m.login.password','identifier':{'type':'m.id.user','user':%s},"
                       "'password':%s,'device_id':%s,'initial_device_display_name':'chatmate'}",
                       matrix->settings.user, matrix->settings.password,
                       state_text(matrix, TOPIC_DEVICE, "")),
            on_login, NULL);
}

bool session_tick(struct matrix *matrix)
{
    if (!matrix->base_url && matrix->settings.homeserver)
        matrix->base_url = discovery_tidy(&matrix->lasting, matrix->settings.homeserver);
    while (!matrix->token && retry_loop_begin(&matrix->signing_in, &matrix->platform.wake_at)) {
        if (!matrix->base_url)
            discover(matrix);
        else if (!matrix->is_confirmed)
            matrix_send(matrix,
                        &(struct http_request){.url = scratch_printf(matrix->scratch,
                                                                     "%s/_matrix/client/versions",
                                                                     matrix->base_url)},
                        on_versions, NULL, 0);
        else
            log_in(matrix);
    }
    return matrix->token;
}

void session_lost(struct matrix *matrix, bool is_soft)
{
    log_warning("Matrix has logged the bot out; it logs in again as %s",
                is_soft ? "the same device" : "a new device");
    matrix->token = NULL;
    matrix->logins++;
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
