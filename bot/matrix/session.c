#include "bot/matrix/session.h"

#include "bot/base/log.h"
#include "bot/matrix/client.h"
#include "bot/matrix/discovery.h"
#include "bot/matrix/login.h"
#include "bot/matrix/token_login.h"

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

static void on_login(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    const char *token = json_text(response->root, "access_token"),
               *user = json_text(response->root, "user_id");
    const char *device = json_text(response->root, "device_id");
    bool is_in = response->is_ok && token && user && device;
    if (is_in) {
        is_in = login_save(matrix, user, device, token) && login_resume(matrix);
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
    if (!login_prepare_device(matrix))
        retry_loop_end(&matrix->signing_in, false, 0);
    else if (login_resume(matrix))
        retry_loop_end(&matrix->signing_in, true, 0);
    else if (matrix->settings.token)
        token_log_in(matrix);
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
