#include "bot/matrix/token_login.h"

#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/identity.h"
#include "bot/matrix/crypto/signatures.h"
#include "bot/matrix/login.h"

#include <string.h>

#define REMEDY "Log in as the bot with a password to get a token with a new device"

const char *token_problem(struct scratch *scratch, const cJSON *whoami, const char *user)
{
    const char *owner = json_text(whoami, "user_id");
    if (strcasecmp(owner, user) != 0)
        return scratch_printf(scratch, "it belongs to %s, but CHATMATE_MATRIX_USER is %s", owner,
                              user);
    return json_text(whoami, "device_id")
               ? NULL
               : "it has no device, so it cannot have encryption keys. An admin's \"login as "
                 "user\" gives such tokens. " REMEDY;
}

static void give_up(struct matrix *matrix, const char *problem)
{
    log_error("cannot use CHATMATE_MATRIX_TOKEN: %s", problem);
    matrix->platform.state = PLATFORM_FAILED;
    retry_loop_end(&matrix->signing_in, false, 0);
}

static void fail(struct matrix *matrix, const struct response *response)
{
    if (response->is_final || (response->status == 401 && *response->code && !response->wait_ms)) {
        give_up(matrix, scratch_printf(matrix->scratch, "Matrix refused it (%s: %s)",
                                       response->code, response->reason));
        return;
    }
    matrix_log_failure("the login", response);
    retry_loop_end(&matrix->signing_in, false, response->wait_ms);
}

/* `context` is the text of the answer to /account/whoami. */
static void on_keys(struct matrix *matrix, const struct response *response, void *context)
{
    const cJSON *whoami = json_read(matrix->scratch, context);
    const char *user = json_text(whoami, "user_id"), *device = json_text(whoami, "device_id");
    const cJSON *keys =
        json_object(json_object(json_object(response->root, "device_keys"), user), device);
    const char *published =
        json_text(json_object(keys, "keys"), key_name(matrix->scratch, "ed25519", device));
    if (!response->is_ok) {
        fail(matrix, response);
    } else if (published && !text_equal(published, identity_key(matrix, "ed25519"))) {
        give_up(matrix, "its device has the encryption keys of another app, or of a lost database "
                        "or key file. " REMEDY);
    } else {
        bool is_in = login_become_device(matrix, device) &&
                     login_save(matrix, user, device, matrix->settings.token) &&
                     login_resume(matrix);
        retry_loop_end(&matrix->signing_in, is_in, 0);
    }
}

static void on_whoami(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    const char *user = json_text(response->root, "user_id");
    if (!response->is_ok || !user) {
        fail(matrix, response);
        return;
    }
    const char *problem = token_problem(matrix->scratch, response->root, matrix->settings.user);
    if (problem)
        give_up(matrix, problem);
    else
        matrix_call_about(matrix, "POST", "/keys/query",
                          json_build(matrix->scratch, "{'device_keys':{%s:[]}}", user), on_keys,
                          json_print(matrix->scratch, response->root));
}

void token_log_in(struct matrix *matrix)
{
    matrix_call(matrix, "GET", "/account/whoami", NULL, on_whoami, NULL);
}
