#include "bot/matrix/matrix.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/key_upload.h"
#include "bot/matrix/crypto/olm_sessions.h"
#include "bot/matrix/forgetting.h"
#include "bot/matrix/join_leave.h"
#include "bot/matrix/profile.h"
#include "bot/matrix/reactions.h"
#include "bot/matrix/sending.h"
#include "bot/matrix/sent_time.h"
#include "bot/matrix/session.h"
#include "bot/matrix/sync.h"
#include "bot/matrix/typing.h"
#include "rules/out_of_memory.h"

#include <stdlib.h>

enum { STORE_RETRY_MS = 5000 };

/* Nothing is sent before a /sync has told us whether its room is encrypted by now, and no room is
 * joined before people can find our keys and our name. */
static void serve(struct matrix *matrix)
{
    struct platform *platform = &matrix->platform;
    key_upload_tick(matrix);
    sync_tick(matrix);
    if (!profile_tick(matrix) || !matrix->keys_were_tried || !matrix->is_synced)
        return;
    if (platform->state == PLATFORM_STARTING) {
        platform->state = PLATFORM_READY;
        platform->wake_at = 0; /* replies may be waiting */
    }
    if (!matrix->was_announced)
        log_info("serving on Matrix as %s, device %s, at %s", matrix->user, matrix->device,
                 matrix->base_url);
    matrix->was_announced = true;
    join_leave_tick(matrix);
    olm_sessions_tick(matrix);
    reactions_tick(matrix);
    forgetting_tick(matrix);
}

static void tick(struct platform *platform, UNUSED bool is_idle)
{
    struct matrix *matrix = (struct matrix *)platform;
    platform->wake_at = NEVER;
    if (session_tick(matrix))
        serve(matrix);
    else
        listening_time_lost(&platform->listening);
    if (!store_check(matrix->store)) {
        log_error("the database failed, so Matrix waits: %s", store_error(matrix->store));
        platform->wake_at = earlier(platform->wake_at, clock_steady() + STORE_RETRY_MS);
    }
    scratch_free(matrix->scratch);
}

static void close_matrix(struct platform *platform)
{
    struct matrix *matrix = (struct matrix *)platform;
    matrix_drop_calls(matrix);
    cJSON_Delete(matrix->batch);
    scratch_free(matrix->scratch);
    scratch_free(&matrix->lasting);
    free(matrix);
}

const char *matrix_account_name(struct scratch *scratch, const char *user)
{
    return scratch_printf(scratch, "matrix:%s", user);
}

const char *matrix_key_file(struct scratch *scratch, const char *database)
{
    return scratch_printf(scratch, "%s.key", database);
}

struct platform *matrix_open(struct store *store, struct http *http,
                             const struct matrix_settings *settings)
{
    /* No pace of our own: limits differ by server, and an admin can lift them. */
    static const struct platform_kind kind = {.tick = tick,
                                              .deliver = matrix_deliver,
                                              .show_typing = matrix_show_typing,
                                              .raise_alarm = matrix_raise_alarm,
                                              .close = close_matrix};
    struct matrix *matrix = calloc(1, sizeof *matrix);
    if (!matrix)
        out_of_memory();
    matrix->settings = *settings;
    matrix->store = store;
    matrix->http = http;
    matrix->scratch = &matrix->passing;
    matrix->libolm = (struct libolm){matrix->scratch, matrix->secrets.pickle_key};
    matrix->platform = (struct platform){
        .kind = &kind,
        .account = account_open(store, matrix_account_name(matrix->scratch, settings->user)),
        .traits = {.name = "Matrix",
                   .command_prefix = "!",
                   .address = settings->user,
                   .stores_people = true,
                   .grace_ms = sent_time_grace,
                   .announcement_gap_ms = SECONDS(10), /* half of what Synapse allows */
                   .in_private = {.has_reactions = true,
                                  .edits_in_place = true,
                                  .hides_captions = true},
                   .in_groups = {.has_reactions = true,
                                 .edits_in_place = true,
                                 .hides_captions = true,
                                 .shares_allowance = true}},
        .state = secrets_load(settings->key_file, &matrix->secrets) ? PLATFORM_STARTING
                                                                    : PLATFORM_FAILED,
        .input = -1};
    return &matrix->platform;
}
