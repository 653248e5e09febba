/* bot/matrix/client.h - calling the homeserver. An answer that refuses our token ends the login,
 * and with it every call that is under way. */
#ifndef BOT_MATRIX_CLIENT_H
#define BOT_MATRIX_CLIENT_H

#include "bot/matrix/state.h"

#define CLIENT_API "/_matrix/client/v3"

/* Any response, however broken. Valid until the next tick. */
struct response {
    int status; /* 0 if none came, or it was for an earlier login */
    bool is_ok;
    bool
        is_final; /* the server's own refusal of this very request, which repeating will not cure */
    cJSON *root;
    const char *code, *reason;        /* never NULL */
    int64_t wait_ms;                  /* above 0 if we are to slow down */
    const struct http_response *http; /* only during the callback; NULL for an earlier login */
};

typedef void matrix_callback(struct matrix *matrix, const struct response *response, void *context);

/* Sends `request` as it is. The context is copied if it has a size. */
void matrix_send(struct matrix *matrix, const struct http_request *request, matrix_callback *done,
                 void *context, size_t context_size);

/* Calls a path under CLIENT_API, with our token, or the operator's while it is being tried. `body`
 * may be NULL. */
void matrix_call(struct matrix *matrix, const char *method, const char *path, const cJSON *body,
                 matrix_callback *done, void *context);

/* The same, with a copy of `subject` as the callback's context. */
void matrix_call_about(struct matrix *matrix, const char *method, const char *path,
                       const cJSON *body, matrix_callback *done, const char *subject);

/* For closing, after the HTTP client has dropped them. */
void matrix_drop_calls(struct matrix *matrix);

/* Percent-encoded, for a path or a query. */
const char *escaped(struct matrix *matrix, const char *text);

/* Random, because a counter could start again and make the server drop a new message. */
const char *transaction_id(struct matrix *matrix);

void matrix_log_failure(const char *what, const struct response *response);

#endif
