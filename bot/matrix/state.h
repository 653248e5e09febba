/* bot/matrix/state.h - what the files of this folder share, in memory and in the store.
 * All that must outlive a crash is in the store, and is read from there each time that it is
 * needed, so a transaction that is rolled back leaves nothing wrong in memory. */
#ifndef BOT_MATRIX_STATE_H
#define BOT_MATRIX_STATE_H

#include "bot/base/platform.h"
#include "bot/matrix/allowance.h"
#include "bot/matrix/crypto/libolm.h"
#include "bot/matrix/crypto/secrets.h"
#include "bot/matrix/settings.h"
#include "bot/matrix/stored_keys.h"
#include "bot/net/http.h"
#include "bot/net/json.h"
#include "bot/net/recent_ids.h"
#include "bot/net/retry_loop.h"

#include <sys/queue.h>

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
    bool was_announced;
    struct {
        bool is_begun, is_over, lacks_avatar;
    } profile;

    struct retry_loop signing_in, syncing, keying, joining, mending;
    bool is_synced; /* the latest /sync was taken in, so we know which rooms are encrypted */
    struct {        /* the latest /sync; its times are by the wall clock */
        int64_t asked_at, timeout_ms;
        int64_t heard_until; /* what had reached the homeserver by then was in an earlier answer */
        bool has_more_keys;  /* its answer's to-device events are not all that were queued */
    } poll;
    cJSON *batch;            /* a /sync answer whose gaps are being filled */
    int completion_failures; /* of the calls that make it whole, in a row */
    int key_uploads;         /* rises as each starts and ends, to tell a count from before it */
    int key_uploads_at_sync;
    int keys_wanted; /* one-time keys that the server is short of */
    bool wants_fallback_key;
    enum { SIGNING_UNKNOWN, SIGNING_NEEDS_KEYS, SIGNING_NEEDS_SIGNATURE, SIGNING_SETTLED } signing;
    struct retry_loop approving; /* waits while new cross-signing keys need the owner's consent */
    bool keys_were_tried;
    int device_changes; /* rises with each change that /sync reports */
    struct recent_ids failed_fetches;

    int64_t forget_at; /* by clock_steady: the next try at those whose rooms were busy */

    struct allowance allowance;
    struct {
        struct retry_loop sending;
        int64_t due;      /* the reply whose turn it is */
        int sent;         /* of its reactions; a restart begins with the first again */
        bool is_none_due; /* so the store need not be asked */
    } reactions;
};

/* Commits, and logs if that fails. */
bool matrix_commit(struct matrix *matrix);

/* This account's part of the store. A NULL value removes; the trees live until the next tick. */
const char *state_text(struct matrix *matrix, const char *topic, const char *key);
void state_set_text(struct matrix *matrix, const char *topic, const char *key, const char *value);
cJSON *state_json(struct matrix *matrix, const char *topic, const char *key);
void state_set_json(struct matrix *matrix, const char *topic, const char *key, const cJSON *value);

/* What stands in for a text that names someone who is forgotten. It cannot be turned back into the
 * text, and to test a guess takes the key file. */
const char *state_mark(struct matrix *matrix, const char *text);

/* As state_json, or else what is under the key's mark. */
cJSON *state_json_or_marked(struct matrix *matrix, const char *topic, const char *key);

/* Adds a value at the end of a topic whose keys are rising numbers. */
void state_append(struct matrix *matrix, const char *topic, const cJSON *value);

/* Two words as one topic or key. */
const char *pair(struct matrix *matrix, const char *first, const char *second);

#endif
