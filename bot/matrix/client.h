/* bot/matrix/client.h - calling the homeserver, and the state that the files of this folder share.
 * All that must outlive a crash is in the store, and is read from there each time that it is
 * needed, so a transaction that is rolled back leaves nothing wrong in memory. */
#ifndef BOT_MATRIX_CLIENT_H
#define BOT_MATRIX_CLIENT_H

#include "bot/matrix/crypto/libolm.h"
#include "bot/matrix/crypto/secrets.h"
#include "bot/matrix/matrix.h"
#include "bot/matrix/stored_keys.h"
#include "bot/net/json.h"
#include "bot/net/recent_ids.h"
#include "bot/net/retry_loop.h"

#include <sys/queue.h>

#define CLIENT_API "/_matrix/client/v3"
#define OLM "m.olm.v1.curve25519-aes-sha2"
#define MEGOLM "m.megolm.v1.aes-sha2"
#define UNUSED __attribute__((unused))

struct matrix {
    struct platform platform;
    struct matrix_settings settings;
    struct http *http;
    struct store *store;
    struct scratch lasting;  /* until the platform closes */
    struct scratch *scratch; /* until the next tick */
    struct scratch passing;  /* what `scratch` points to */
    struct secrets secrets;
    struct libolm libolm;
    LIST_HEAD(, call) calls;

    const char *base_url;              /* NULL until it is discovered */
    bool is_confirmed;                 /* it has answered as a homeserver */
    const char *token, *user, *device; /* the token is NULL while we are logged out */
    int logins;
    bool was_announced;

    struct retry_loop signing_in, syncing, keying, joining, mending;
    bool is_synced; /* the latest /sync was taken in, so we know which rooms are encrypted */
    cJSON *batch;   /* a /sync answer whose gaps are being filled */
    int completion_failures; /* of the calls that make it whole, in a row */
    int key_uploads;         /* rises as each starts and ends, to tell a count from before it */
    int key_uploads_at_sync;
    int keys_wanted; /* one-time keys that the server is short of */
    bool wants_fallback_key;
    enum { SIGNING_UNKNOWN, SIGNING_NEEDS_KEYS, SIGNING_NEEDS_SIGNATURE, SIGNING_SETTLED } signing;
    bool keys_were_tried;
    int device_changes; /* rises with each change that /sync reports */
    struct recent_ids failed_fetches;
};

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

/* Calls a path under CLIENT_API, with our token. `body` may be NULL. */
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

/* Commits, and logs if that fails. */
bool matrix_commit(struct matrix *matrix);

/* This account's part of the store. A NULL value removes; the trees live until the next tick. */
const char *state_text(struct matrix *matrix, const char *topic, const char *key);
void state_set_text(struct matrix *matrix, const char *topic, const char *key, const char *value);
cJSON *state_json(struct matrix *matrix, const char *topic, const char *key);
void state_set_json(struct matrix *matrix, const char *topic, const char *key, const cJSON *value);

/* Two words as one topic or key. */
const char *pair(struct matrix *matrix, const char *first, const char *second);

#endif
