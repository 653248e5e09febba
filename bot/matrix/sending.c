#include "bot/matrix/sending.h"

#include "bot/base/markup.h"
#include "bot/matrix/client.h"
#include "bot/matrix/compose.h"
#include "bot/matrix/crypto/attachment.h"
#include "bot/matrix/crypto/megolm_out.h"
#include "bot/matrix/media.h"

/* One try of a delivery. It lives in the delivery's scratch. */
struct attempt {
    struct delivery *delivery;
    cJSON *file; /* the key of the upload under way, if it is encrypted */
    bool has_queried, has_claimed;
    int device_changes;
};

static void advance(struct matrix *matrix, struct attempt *attempt);

/* Ends the delivery for now or for good, unless the response is a success. */
static bool is_ended_by(struct attempt *attempt, const char *what, const struct response *response)
{
    struct delivery *delivery = attempt->delivery;
    if (response->is_ok)
        return false;
    if (response->status != 429)
        matrix_log_failure(what, response);
    delivery->outcome = response->is_final ? DELIVERY_REFUSED : DELIVERY_RETRY;
    delivery->wait_ms = response->wait_ms;
    delivery->holds_account = true;
    return true;
}

static void commit_and_advance(struct matrix *matrix, struct attempt *attempt)
{
    if (matrix_commit(matrix))
        advance(matrix, attempt);
    else
        attempt->delivery->outcome = DELIVERY_RETRY;
}

/* What is stored of this delivery. A room that has turned encrypted since needs a new upload. */
static cJSON *load_progress(struct matrix *matrix, const struct delivery *delivery,
                            const struct room *room)
{
    cJSON *progress = state_json(matrix, TOPIC_SENDING, room->id);
    if (json_int(progress, "reply", 0) != delivery->id)
        return json_build(matrix->scratch, "{'reply':%d,'txn':%s}", delivery->id,
                          transaction_id(matrix));
    if (room->is_encrypted && json_text(json_object(progress, "media"), "url"))
        json_set(progress, "media", NULL);
    return progress;
}

/* A board then goes as text, and in place of a file goes the hint. */
static void do_without_upload(struct delivery *delivery)
{
    if (delivery->file.bytes)
        delivery->text = markup_join(&delivery->scratch, delivery->text, "\n", delivery->hint);
    delivery->picture.png = delivery->file.bytes = NULL;
}

static void on_uploaded(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    const char *url = json_text(response->root, "content_uri");
    if (response->is_final || response->status == 413 || (response->is_ok && !url)) {
        matrix_log_failure("an upload", response);
        do_without_upload(attempt->delivery);
        advance(matrix, attempt);
    } else if (!is_ended_by(attempt, "an upload", response)) {
        store_begin(matrix->store);
        struct room room = room_load(matrix, attempt->delivery->chat);
        cJSON *progress = load_progress(matrix, attempt->delivery, &room);
        json_set(json_child(progress, "media"), "file", attempt->file);
        json_set_text(attempt->file ? json_child(json_child(progress, "media"), "file")
                                    : json_child(progress, "media"),
                      "url", url);
        state_set_json(matrix, TOPIC_SENDING, room.id, progress);
        commit_and_advance(matrix, attempt);
    }
}

static void upload(struct matrix *matrix, struct attempt *attempt, bool is_encrypted)
{
    struct delivery *delivery = attempt->delivery;
    struct file file = compose_upload(delivery);
    struct attachment attachment = {.bytes = file.bytes};
    if (is_encrypted)
        attachment = attachment_encrypt(&delivery->scratch, file.bytes, file.size);
    attempt->file = attachment.file;
    if (!attachment.bytes) {
        delivery->outcome = DELIVERY_RETRY;
        return;
    }
    matrix_send(matrix,
                &(struct http_request){
                    .url = scratch_printf(matrix->scratch, "%s/_matrix/media/v3/upload%s%s",
                                          matrix->base_url, is_encrypted ? "" : "?filename=",
                                          is_encrypted ? "" : escaped(matrix, file.name)),
                    .bearer = matrix->token,
                    .content_type = is_encrypted ? "application/octet-stream" : file.type,
                    .body = attachment.bytes,
                    .size = file.size},
                on_uploaded, attempt, 0);
}

static void on_queried(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    if (is_ended_by(attempt, "listing devices", response))
        return;
    if (devices_store(matrix, response->root, attempt->device_changes))
        advance(matrix, attempt);
    else
        attempt->delivery->outcome = DELIVERY_RETRY;
}

static void on_claimed(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    if (is_ended_by(attempt, "claiming keys", response))
        return;
    store_begin(matrix->store);
    struct room room = room_load(matrix, attempt->delivery->chat);
    megolm_out_take_claim(matrix, &room, response->root);
    commit_and_advance(matrix, attempt);
}

static void on_shared(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    if (is_ended_by(attempt, "sharing a room's key", response))
        return;
    store_begin(matrix->store);
    struct room room = room_load(matrix, attempt->delivery->chat);
    megolm_out_shared(matrix, &room);
    commit_and_advance(matrix, attempt);
}

/* A 403 can mean that we are only muted, so it is left to /sync to say that we are out. */
static void on_sent(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    struct delivery *delivery = attempt->delivery;
    if (!is_ended_by(attempt, pair(matrix, "a message to", delivery->chat), response)) {
        delivery->outcome = DELIVERY_SENT;
        delivery->address =
            scratch_string(&delivery->scratch, json_text(response->root, "event_id"));
    }
}

/* True if a call is now under way. */
static bool meet_devices(struct matrix *matrix, struct attempt *attempt, const struct room *room)
{
    const cJSON *query = attempt->has_queried ? NULL : megolm_out_query(matrix, room);
    attempt->has_queried = true;
    attempt->device_changes = matrix->device_changes;
    if (query) {
        matrix_call(matrix, "POST", "/keys/query", query, on_queried, attempt);
        return true;
    }
    const cJSON *claim = attempt->has_claimed ? NULL : megolm_out_claim(matrix, room);
    attempt->has_claimed = true;
    if (claim)
        matrix_call(matrix, "POST", "/keys/claim", claim, on_claimed, attempt);
    return claim;
}

static void send_event(struct matrix *matrix, struct attempt *attempt, const struct room *room,
                       cJSON *progress)
{
    struct delivery *delivery = attempt->delivery;
    bool is_deletion = delivery->kind == REPLY_DELETION;
    const cJSON *content =
        is_deletion ? json_build(matrix->scratch, "{}")
                    : compose_content(matrix->scratch, delivery, json_object(progress, "media"));
    const char *action = is_deletion ? scratch_printf(matrix->scratch, "redact/%s",
                                                      escaped(matrix, delivery->target))
                                     : "send/m.room.message";
    const cJSON *share = NULL;
    store_begin(matrix->store);
    if (room->is_encrypted && !is_deletion) {
        if (!json_object(progress, "sealed") && !(share = megolm_out_share(matrix, room)))
            json_set(progress, "sealed", megolm_out_encrypt(matrix, room, content));
        content = json_object(progress, "sealed");
        action = "send/m.room.encrypted";
    }
    if (!cJSON_Compare(progress, state_json(matrix, TOPIC_SENDING, room->id), true))
        state_set_json(matrix, TOPIC_SENDING, room->id, progress);
    if (!matrix_commit(matrix))
        delivery->outcome = DELIVERY_RETRY;
    else if (share)
        matrix_call(matrix, "PUT",
                    scratch_printf(matrix->scratch, "/sendToDevice/m.room.encrypted/%s",
                                   json_text(share, "txn")),
                    json_object(share, "body"), on_shared, attempt);
    else
        matrix_call(matrix, "PUT",
                    scratch_printf(matrix->scratch, "/rooms/%s/%s/%s", escaped(matrix, room->id),
                                   action, json_text(progress, "txn")),
                    content, on_sent, attempt);
}

/* Decides afresh from the store after each step, since /sync may have changed the room meanwhile.
 */
static void advance(struct matrix *matrix, struct attempt *attempt)
{
    struct delivery *delivery = attempt->delivery;
    struct room room = room_load(matrix, delivery->chat);
    cJSON *progress = load_progress(matrix, delivery, &room);
    bool needs_sealing =
        room.is_encrypted && delivery->kind == REPLY_MESSAGE && !json_object(progress, "sealed");
    /* An answer of /sync that is not yet taken in may say that the room is encrypted now. */
    bool may_be_outdated =
        !room.is_encrypted &&
        json_object(json_object(json_object(matrix->batch, "rooms"), "join"), room.id);
    bool is_moving = room.successor && room.is_joined; /* the reply moves on with its game */
    if (!store_check(matrix->store) || matrix->platform.state != PLATFORM_READY ||
        may_be_outdated || is_moving)
        delivery->outcome = DELIVERY_RETRY;
    else if (!room.is_joined || delivery->kind == REPLY_NEW_CHOICES)
        delivery->outcome = DELIVERY_REFUSED;
    else if (delivery->kind == REPLY_ADMIN_CHECK)
        delivery->outcome =
            room_is_admin(matrix, room.id, delivery->asker) ? DELIVERY_IS_ADMIN : DELIVERY_REFUSED;
    else if (delivery->kind == REPLY_FETCH)
        media_fetch(matrix, delivery);
    else if (compose_upload(delivery).bytes && !json_object(progress, "media"))
        upload(matrix, attempt, room.is_encrypted);
    else if (!needs_sealing || !meet_devices(matrix, attempt, &room))
        send_event(matrix, attempt, &room, progress);
}

void matrix_deliver(struct platform *platform, struct delivery *delivery)
{
    struct attempt *attempt = scratch_alloc(&delivery->scratch, sizeof *attempt);
    attempt->delivery = delivery;
    advance((struct matrix *)platform, attempt);
}
