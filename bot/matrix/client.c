#include "bot/matrix/client.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/random.h"
#include "bot/base/text.h"
#include "bot/matrix/login.h"
#include "bot/net/url.h"
#include "rules/out_of_memory.h"

#include <stdlib.h>
#include <string.h>

enum { CALL_TIMEOUT_MS = 60000, UNTOLD_WAIT_MS = 5000, LOCKED_WAIT_MS = 60000 };

struct call {
    LIST_ENTRY(call) link;
    struct matrix *matrix;
    bool has_token;        /* else its answer says nothing about our login */
    matrix_callback *done; /* NULL once it has been given up */
    void *context;
    char copied_context[];
};

static struct response read_response(struct matrix *matrix, const struct http_response *http)
{
    cJSON *root = json_keep(matrix->scratch, json_parse(http->body, http->size));
    const char *code = json_text(root, "errcode"), *error = json_text(root, "error");
    int status = http->status;
    struct response response = {.status = status,
                                .is_ok = status == 200 && root,
                                .is_final = code && status >= 400 && status < 500 &&
                                            status != 401 && status != 408 && status != 429,
                                .root = root,
                                .http = http,
                                .code = code ? code : "",
                                .reason = error         ? error
                                          : http->error ? http->error
                                                        : "the answer is not a homeserver's"};
    if (status ==
        429) { /* the header is rounded up to seconds, so the body is the finer of the two */
        int64_t told = earlier(json_int(root, "retry_after_ms", 0), HOURS(24));
        response.wait_ms = told > 0 && told + SECONDS(1) >= http->retry_after_ms ? told
                           : http->retry_after_ms ? http->retry_after_ms
                                                  : UNTOLD_WAIT_MS;
    }
    if (text_equal(code, "M_USER_LOCKED"))
        response.wait_ms = LOCKED_WAIT_MS;
    return response;
}

/* A /sync that began before the token expired may stay open for half a minute, and nothing is sent
 * until the next one has been answered. */
static void give_up_others(struct matrix *matrix, const struct call *refused)
{
    const struct response none = {.code = "", .reason = "the bot has been logged out since"};
    struct call *call;
    LIST_FOREACH(call, &matrix->calls, link) {
        matrix_callback *done = call->done;
        if (call == refused || !done)
            continue;
        call->done = NULL;
        done(matrix, &none, call->context);
    }
}

static void on_response(void *context, const struct http_response *http)
{
    struct call *call = context;
    struct matrix *matrix = call->matrix;
    struct response response = read_response(matrix, http);
    if (call->done && call->has_token && response.status == 401 &&
        text_equal(response.code, "M_UNKNOWN_TOKEN")) {
        login_lost(matrix, json_is_true(response.root, "soft_logout"));
        give_up_others(matrix, call);
    }
    if (call->done)
        call->done(matrix, &response, call->context);
    LIST_REMOVE(call, link);
    free(call);
}

void matrix_send(struct matrix *matrix, const struct http_request *request, matrix_callback *done,
                 void *context, size_t context_size)
{
    struct call *call = malloc(sizeof *call + context_size);
    if (!call)
        out_of_memory();
    *call = (struct call){.matrix = matrix,
                          .has_token = request->bearer && matrix->token,
                          .done = done,
                          .context = context};
    if (context_size > 0)
        call->context = memcpy(call->copied_context, context, context_size);
    LIST_INSERT_HEAD(&matrix->calls, call, link);
    http_start(matrix->http, request, on_response, call);
}

void matrix_drop_calls(struct matrix *matrix)
{
    for (struct call *call = LIST_FIRST(&matrix->calls), *next; call; call = next) {
        next = LIST_NEXT(call, link);
        free(call);
    }
    LIST_INIT(&matrix->calls);
}

static struct http_request json_request(struct matrix *matrix, const char *method, const char *path,
                                        const cJSON *body)
{
    const char *text = body ? json_print(matrix->scratch, body) : NULL;
    return (struct http_request){
        .url = scratch_printf(matrix->scratch, "%s" CLIENT_API "%s", matrix->base_url, path),
        .method = method,
        .bearer = matrix->token ? matrix->token : matrix->settings.token,
        .content_type = body ? "application/json" : NULL,
        .body = text,
        .size = text ? strlen(text) : 0,
        .timeout_ms = CALL_TIMEOUT_MS};
}

void matrix_call(struct matrix *matrix, const char *method, const char *path, const cJSON *body,
                 matrix_callback *done, void *context)
{
    struct http_request request = json_request(matrix, method, path, body);
    matrix_send(matrix, &request, done, context, 0);
}

void matrix_call_about(struct matrix *matrix, const char *method, const char *path,
                       const cJSON *body, matrix_callback *done, const char *subject)
{
    struct http_request request = json_request(matrix, method, path, body);
    matrix_send(matrix, &request, done, scratch_string(matrix->scratch, subject),
                strlen(subject) + 1);
}

const char *escaped(struct matrix *matrix, const char *text)
{
    return url_escape(matrix->scratch, text, "");
}

const char *transaction_id(struct matrix *matrix)
{
    return random_word(matrix->scratch, 26);
}

void matrix_log_failure(const char *what, const struct response *response)
{
    log_warning("Matrix: %s failed (status %d%s%s): %s", what, response->status,
                *response->code ? " " : "", response->code, response->reason);
}
