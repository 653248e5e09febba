#include "bot/matrix/sending.h"

#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/compose.h"
#include "bot/matrix/crypto/attachment.h"
#include "bot/matrix/crypto/megolm_out.h"
#include "bot/matrix/forgetting.h"
#include "bot/matrix/loop_guard.h"
#include "bot/matrix/media.h"
#include "bot/matrix/reactions.h"
#include "bot/net/digest.h"

enum { MOST_FAILED_UPLOADS = 4 }; /* some four seconds of them */

/* One try of a delivery. It lives in the delivery's scratch. */
struct attempt {
    struct delivery *delivery;
    cJSON *file; /* the key of the upload under way, if it is encrypted */
    bool has_seen_target, has_queried, has_claimed;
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

/* What is stored of this delivery:
 *   reply, edits    its id, and the event that it replaces, if any
 *   txn, sealed     the transaction id and the ciphertext
 *   media           the upload; a room that has turned encrypted since needs a new one
 *   failed_uploads  how many; or, once we have given up, is_text
 *   run             see loop_guard.h; it is handed on to the room's next delivery */
static cJSON *load_progress(struct matrix *matrix, const struct delivery *delivery,
                            const struct room *room)
{
    cJSON *progress = state_json(matrix, TOPIC_SENDING, room->id);
    const char *edits = json_text(progress, "edits");
    bool is_edit = delivery->kind == REPLY_NEW_CHOICES;
    if (json_int(progress, "reply", 0) != delivery->id ||
        (is_edit ? !text_equal(edits, delivery->target) : edits != NULL))
        return json_build(matrix->scratch, "{'reply':%d,'edits':%s,'txn':%s,'run':%j}",
                          delivery->id, is_edit ? delivery->target : NULL, transaction_id(matrix),
                          loop_guard_count(matrix->scratch, json_object(progress, "run"), delivery,
                                           clock_wall()));
    if (room->is_encrypted && json_text(json_object(progress, "media"), "url"))
        json_set(progress, "media", NULL);
    return progress;
}

/* Begins the transaction that save_progress ends. */
static cJSON *change_progress(struct matrix *matrix, const struct attempt *attempt)
{
    store_begin(matrix->store);
    struct room room = room_load(matrix, attempt->delivery->chat);
    return load_progress(matrix, attempt->delivery, &room);
}

static bool save_progress(struct matrix *matrix, struct attempt *attempt, const cJSON *progress)
{
    state_set_json(matrix, TOPIC_SENDING, attempt->delivery->chat, progress);
    if (matrix_commit(matrix))
        return true;
    attempt->delivery->outcome = DELIVERY_RETRY;
    return false;
}

/* This is another event, so it gets another transaction id. */
static void fall_back_to_text(struct matrix *matrix, struct attempt *attempt, cJSON *progress)
{
    json_set(progress, "media", NULL);
    json_set(progress, "sealed", NULL);
    json_set_text(progress, "txn", transaction_id(matrix));
    cJSON_AddTrueToObject(progress, "is_text");
    if (save_progress(matrix, attempt, progress))
        advance(matrix, attempt);
}

/* A board then goes as a diagram, and in place of a file goes the hint. */
static void do_without_upload(struct delivery *delivery)
{
    if (delivery->file.bytes)
        delivery->text = markup_join(&delivery->scratch, delivery->text, "\n", delivery->hint);
    delivery->picture.png = delivery->file.bytes = NULL;
}

/* A proxy's refusal has no error code, and a store of media can be down while rooms work. */
static void on_upload_failed(struct matrix *matrix, struct attempt *attempt,
                             const struct response *response)
{
    if (response->wait_ms || response->status == 401 || !matrix->token) {
        is_ended_by(attempt, "an upload", response);
        return;
    }
    matrix_log_failure("an upload", response);
    cJSON *progress = change_progress(matrix, attempt);
    int64_t failures = json_int(progress, "failed_uploads", 0) + 1;
    if (response->is_final || response->is_ok || response->status == 413 ||
        failures >= MOST_FAILED_UPLOADS) {
        fall_back_to_text(matrix, attempt, progress);
        return;
    }
    json_set(progress, "failed_uploads",
             json_keep(matrix->scratch, cJSON_CreateNumber((double)failures)));
    save_progress(matrix, attempt, progress);
    attempt->delivery->outcome = DELIVERY_RETRY;
}

static void on_uploaded(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    const char *url = json_text(response->root, "content_uri");
    if (!response->is_ok || !url) {
        on_upload_failed(matrix, attempt, response);
        return;
    }
    cJSON *progress = change_progress(matrix, attempt), *media = json_child(progress, "media");
    json_set(media, "file", attempt->file);
    json_set_text(attempt->file ? json_child(media, "file") : media, "url", url);
    if (save_progress(matrix, attempt, progress))
        advance(matrix, attempt);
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

static void on_members(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    if (is_ended_by(attempt, "listing members", response))
        return;
    store_begin(matrix->store);
    forgetting_recall_readers(matrix, attempt->delivery->chat, json_array(response->root, "chunk"));
    attempt->has_queried = attempt->has_claimed = false;
    commit_and_advance(matrix, attempt);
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
    allowance_note(&matrix->allowance, response->is_ok, response->wait_ms, clock_steady());
    if (response->is_final && compose_upload(delivery).bytes) {
        matrix_log_failure(pair(matrix, "a picture or file for", delivery->chat), response);
        fall_back_to_text(matrix, attempt, change_progress(matrix, attempt));
    } else if (!is_ended_by(attempt, pair(matrix, "a message to", delivery->chat), response)) {
        delivery->outcome = DELIVERY_SENT;
        if (delivery->kind == REPLY_MESSAGE)
            delivery->address =
                scratch_string(&delivery->scratch, json_text(response->root, "event_id"));
        if (delivery->kind == REPLY_MESSAGE && !reactions_offer(matrix, delivery))
            delivery->outcome = DELIVERY_RETRY;
    }
}

/* Its transaction id follows from its target, so it needs no record, and may go between two tries
 * of a message. */
static void redact(struct matrix *matrix, struct attempt *attempt)
{
    const struct delivery *delivery = attempt->delivery;
    matrix_call(matrix, "PUT",
                scratch_printf(matrix->scratch, "/rooms/%s/redact/%s/%s",
                               escaped(matrix, delivery->chat), escaped(matrix, delivery->target),
                               digest_of(matrix->scratch, delivery->target)),
                json_build(matrix->scratch, "{}"), on_sent, attempt);
}

/* The server takes an edit that no app will show: of a redacted event, or of another type. */
static void on_target(struct matrix *matrix, const struct response *response, void *context)
{
    struct attempt *attempt = context;
    if (is_ended_by(attempt, "finding a message to edit", response))
        return;
    bool is_encrypted = room_load(matrix, attempt->delivery->chat).is_encrypted;
    attempt->has_seen_target = true;
    if (json_text_is(response->root, "type",
                     is_encrypted ? "m.room.encrypted" : "m.room.message") &&
        json_text_is(response->root, "sender", matrix->user) &&
        cJSON_GetArraySize(json_object(response->root, "content")) > 0)
        advance(matrix, attempt);
    else
        attempt->delivery->outcome = DELIVERY_REFUSED;
}

static void look_at_target(struct matrix *matrix, struct attempt *attempt)
{
    matrix_call(matrix, "GET",
                scratch_printf(matrix->scratch, "/rooms/%s/event/%s",
                               escaped(matrix, attempt->delivery->chat),
                               escaped(matrix, attempt->delivery->target)),
                NULL, on_target, attempt);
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
    if (forgetting_hides_members(matrix, room->id) && megolm_out_is_due(matrix, room)) {
        matrix_call(matrix, "GET",
                    scratch_printf(matrix->scratch, "/rooms/%s/members", escaped(matrix, room->id)),
                    NULL, on_members, attempt);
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
    const cJSON *content =
        compose_content(matrix->scratch, delivery, json_object(progress, "media"),
                        loop_guard_is_tripped(json_object(progress, "run")));
    const char *action = "send/m.room.message";
    const cJSON *share = NULL;
    store_begin(matrix->store);
    if (room->is_encrypted) {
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
    if (json_is_true(progress, "is_text"))
        do_without_upload(delivery);
    bool needs_sealing = room.is_encrypted && !json_object(progress, "sealed");
    bool is_edit = delivery->kind == REPLY_NEW_CHOICES;
    bool only_changes_buttons = is_edit && !delivery->text && !delivery->diagram;
    /* An answer of /sync that is not yet taken in may say that the room is encrypted now. */
    bool may_be_outdated =
        !room.is_encrypted &&
        json_object(json_object(json_object(matrix->batch, "rooms"), "join"), room.id);
    bool is_moving = room.successor && room.is_joined; /* the reply moves on with its game */
    if (!store_check(matrix->store) || matrix->platform.state != PLATFORM_READY ||
        may_be_outdated || is_moving)
        delivery->outcome = DELIVERY_RETRY;
    else if (!room.is_joined || only_changes_buttons)
        delivery->outcome = DELIVERY_REFUSED;
    else if (delivery->kind == REPLY_ADMIN_CHECK)
        delivery->outcome =
            room_is_admin(matrix, room.id, delivery->asker) ? DELIVERY_IS_ADMIN : DELIVERY_REFUSED;
    else if (delivery->kind == REPLY_FETCH)
        media_fetch(matrix, delivery);
    else if (delivery->kind == REPLY_DELETION)
        redact(matrix, attempt);
    else if (is_edit && !attempt->has_seen_target)
        look_at_target(matrix, attempt);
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

static void on_alarm_answered(UNUSED struct matrix *matrix, const struct response *response,
                              void *context)
{
    struct alarm *alarm = context;
    alarm->ended(alarm, response->is_ok);
}

void matrix_raise_alarm(struct platform *platform, const char *chat, const char *text,
                        struct alarm *alarm)
{
    struct matrix *matrix = (struct matrix *)platform;
    if (!matrix->token) {
        alarm->ended(alarm, false);
        return;
    }
    matrix_call(matrix, "PUT",
                scratch_printf(matrix->scratch, "/rooms/%s/send/m.room.message/%s",
                               escaped(matrix, chat), transaction_id(matrix)),
                json_build(matrix->scratch, "{'msgtype':'m.text','body':%s,'m.mentions':{}}", text),
                on_alarm_answered, alarm);
}
