#include "bot/matrix/sync.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/matrix/arrivals.h"
#include "bot/matrix/backfill.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/devices.h"
#include "bot/matrix/crypto/key_upload.h"
#include "bot/matrix/crypto/megolm_in.h"
#include "bot/matrix/departures.h"
#include "bot/matrix/forgetting.h"
#include "bot/matrix/late_keys.h"
#include "bot/matrix/rooms.h"
#include "bot/matrix/timeline.h"
#include "bot/net/digest.h"

enum {
    TIMELINE_LIMIT = 50,
    POLL_MS = 30000,
    POLL_FOR_KEYS_MS = 2000,
    FULL_TO_DEVICE_BATCH = 100,
    MOST_FAILURES = 25, /* about ten minutes of them; after that one room may not hold up all */
    LONGEST_DEFERRAL_MS = 60000,
};

static void end_round(struct matrix *matrix, bool went_well, int64_t wait_ms)
{
    cJSON_Delete(matrix->batch);
    matrix->batch = NULL;
    matrix->is_synced = went_well;
    if (went_well)
        matrix->completion_failures = 0;
    else
        listening_time_lost(&matrix->platform.listening);
    if (!went_well && matrix->platform.state == PLATFORM_READY)
        matrix->platform.state = PLATFORM_STARTING;
    retry_loop_end(&matrix->syncing, went_well, wait_ms);
}

static const cJSON *to_device_events(const struct matrix *matrix)
{
    return json_array(json_object(matrix->batch, "to_device"), "events");
}

static void ingest(struct matrix *matrix)
{
    const cJSON *batch = matrix->batch, *event;
    store_begin(matrix->store);
    cJSON_ArrayForEach(event, to_device_events(matrix)) {
        if (crash_guard_enter_named("key",
                                    digest_of(matrix->scratch, json_print(matrix->scratch, event))))
            megolm_in_receive(matrix, event);
        crash_guard_leave();
    }
    devices_note_changes(matrix, json_object(batch, "device_lists"));
    forgetting_note_device_changes(matrix, json_object(batch, "device_lists"));
    key_upload_note_stock(matrix, batch);
    int keys = cJSON_GetArraySize(to_device_events(matrix));
    matrix->poll.has_more_keys = keys >= FULL_TO_DEVICE_BATCH;
    arrivals_retry(matrix);
    const char *cursor = state_text(matrix, TOPIC_CURSOR, "");
    timeline_ingest(matrix, json_object(batch, "rooms"), !cursor);
    late_keys_retry(matrix, keys > 0);
    /* An answer may have lain unread, as when the machine slept. */
    int64_t heard_until = earlier(clock_wall(), matrix->poll.asked_at + matrix->poll.timeout_ms);
    departures_settle(matrix, heard_until);
    if (!json_text_is(batch, "next_batch", cursor)) {
        state_set_text(matrix, TOPIC_CURSOR, "", json_text(batch, "next_batch"));
        state_set_json(matrix, TOPIC_HEARD, "",
                       json_build(matrix->scratch, "{'until':%d}", heard_until));
    }
    /* A parked message may be a move. But a stream of them must not stop every room's clocks. */
    bool has_more =
        arrivals_are_waiting(matrix) && matrix->platform.listening.unread_ms < LONGEST_DEFERRAL_MS;
    bool is_stored = matrix_commit(matrix);
    if (is_stored) {
        matrix->poll.heard_until = heard_until;
        listening_time_heard(&matrix->platform.listening, has_more);
    }
    end_round(matrix, is_stored, 0);
}

/* Whether to go on with the answer. If not, the round has ended and the same answer is asked for.
 */
static bool can_go_on(struct matrix *matrix, const char *what, const struct response *response)
{
    if (response->is_ok)
        return true;
    matrix_log_failure(what, response);
    bool is_servers_fault = response->status >= 500;
    if (response->is_final || (is_servers_fault && ++matrix->completion_failures > MOST_FAILURES))
        return true;
    end_round(matrix, false, response->wait_ms);
    return false;
}

static void on_devices(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    if (!can_go_on(matrix, "listing devices", response))
        return;
    if (devices_store(matrix, response->root, matrix->device_changes))
        ingest(matrix);
    else
        end_round(matrix, false, 0);
}

static void meet_senders(struct matrix *matrix)
{
    cJSON *query = NULL;
    const cJSON *event;
    cJSON_ArrayForEach(event, to_device_events(matrix)) {
        struct device device;
        const char *sender = json_text(event, "sender"),
                   *curve = json_text(json_object(event, "content"), "sender_key");
        if (sender && curve && !device_with_curve(matrix, sender, curve, &device))
            query = devices_ask_about(matrix, query, sender);
    }
    if (query)
        matrix_call(matrix, "POST", "/keys/query", query, on_devices, NULL);
    else
        ingest(matrix);
}

static void name_senders(struct matrix *matrix);

static void on_member(struct matrix *matrix, const struct response *response, void *context)
{
    if (!can_go_on(matrix, "fetching a member's name", response))
        return;
    const cJSON *entry = context;
    const char *user = forgetting_first_returner(matrix, entry);
    store_begin(matrix->store);
    if (user)
        room_set_member(matrix, entry->string, user, room_membership(matrix, entry->string, user),
                        json_text(response->root, "displayname"));
    if (matrix_commit(matrix))
        name_senders(matrix);
    else
        end_round(matrix, false, 0);
}

/* Those who were forgotten, and write again. */
static void name_senders(struct matrix *matrix)
{
    cJSON *entry;
    cJSON_ArrayForEach(entry, json_object(json_object(matrix->batch, "rooms"), "join")) {
        const char *user = forgetting_first_returner(matrix, entry);
        if (user) {
            matrix_call(matrix, "GET",
                        scratch_printf(matrix->scratch, "/rooms/%s/state/m.room.member/%s",
                                       escaped(matrix, entry->string), escaped(matrix, user)),
                        NULL, on_member, entry);
            return;
        }
    }
    meet_senders(matrix);
}

static void fill_gaps(struct matrix *matrix);

static void on_page(struct matrix *matrix, const struct response *response, void *room)
{
    if (!can_go_on(matrix, "fetching missed messages", response))
        return;
    backfill_add_page(matrix, room, response->is_ok ? response->root : NULL);
    fill_gaps(matrix);
}

static void fill_gaps(struct matrix *matrix)
{
    static const char *const parts[] = {"join", "leave"};
    for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) {
        cJSON *room;
        cJSON_ArrayForEach(room, json_object(json_object(matrix->batch, "rooms"), parts[part])) {
            const char *path = backfill_next_page(matrix, room);
            if (path) {
                matrix_call(matrix, "GET", path, NULL, on_page, room);
                return;
            }
        }
    }
    name_senders(matrix);
}

static void on_synced(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    if (response->is_ok && json_text(response->root, "next_batch")) {
        matrix->batch = cJSON_Duplicate(response->root, true);
        fill_gaps(matrix);
        return;
    }
    matrix_log_failure("/sync", response);
    end_round(matrix, false, response->wait_ms);
}

static int poll_timeout(struct matrix *matrix)
{
    if (!matrix->is_synced || !matrix->platform.listening.heard_at)
        return 0;
    /* A parked message holds the flag back, so polling at once would only spin. */
    return (int)earlier(departures_wait_ms(matrix),
                        arrivals_are_waiting(matrix)
                            ? POLL_FOR_KEYS_MS
                            : platform_poll_ms(&matrix->platform, POLL_MS));
}

void sync_tick(struct matrix *matrix)
{
    if (!retry_loop_begin(&matrix->syncing, &matrix->platform.wake_at))
        return;
    const char *cursor = state_text(matrix, TOPIC_CURSOR, "");
    int timeout = poll_timeout(matrix);
    if (!matrix->poll.heard_until)
        matrix->poll.heard_until = json_int(state_json(matrix, TOPIC_HEARD, ""), "until", 0);
    matrix->poll.asked_at = clock_wall();
    matrix->poll.timeout_ms = timeout;
    if (store_failed(matrix->store)) { /* without its cursor, the answer would be all history */
        listening_time_lost(&matrix->platform.listening);
        retry_loop_end(&matrix->syncing, false, 0);
        return;
    }
    const cJSON *nothing = json_build(matrix->scratch, "{'not_types':['*']}");
    const cJSON *filter =
        json_build(matrix->scratch,
                   "{'presence':%j,'account_data':%j,'room':{'ephemeral':%j,'account_data':%j,"
                   "'timeline':{'limit':%d}}}",
                   nothing, nothing, nothing, nothing, (int64_t)(cursor ? TIMELINE_LIMIT : 0));
    matrix->key_uploads_at_sync = matrix->key_uploads;
    matrix_call(matrix, "GET",
                scratch_printf(matrix->scratch, "/sync?timeout=%d&filter=%s%s%s", timeout,
                               escaped(matrix, json_print(matrix->scratch, filter)),
                               cursor ? "&since=" : "", escaped(matrix, cursor)),
                NULL, on_synced, NULL);
}
