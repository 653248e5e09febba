/* The input is an answer to getUpdates. Its events go on to the chat. */
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/telegram/telegram.h"
#include "bot/telegram/updates.h"
#include "tests/fuzz/check.h"
#include "tests/fuzz/stage.h"

#include <inttypes.h>

static struct telegram *set_up(void)
{
    log_set_level(LOG_ERROR);
    struct store *store = stage_new_store();
    struct telegram *telegram =
        (struct telegram *)telegram_open(store, NULL, "9:token", NULL, (struct menus){0});
    telegram->bot_id = "9";
    telegram->username = "chess_bot";
    stage_open(store);
    stage_add_platform(telegram->platform.account.id, &telegram->platform.traits);
    return telegram;
}

/* However broken an update is, the cursor moves past it. */
static void check_cursor(const struct telegram *telegram, const cJSON *updates)
{
    const char *expected = NULL;
    const cJSON *update;
    cJSON_ArrayForEach(update, updates) {
        int64_t id = json_int(update, "update_id", -1);
        if (id >= 0)
            expected = scratch_printf(&stage.scratch, "%" PRId64, id + 1);
    }
    CHECK(text_equal(account_get(telegram->platform.account, "cursor", ""), expected));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct telegram *telegram;
    if (!telegram)
        telegram = set_up();
    struct http_response response = {.status = 200,
                                     .body = scratch_copy(&stage.scratch, (const char *)data, size),
                                     .size = size};
    struct answer answer = telegram_answer(&response);
    if (answer.is_ok && cJSON_IsArray(answer.result)) {
        updates_ingest(telegram, answer.result);
        check_cursor(telegram, answer.result);
        stage_handle_inbox();
        updates_ingest(telegram, answer.result);
        CHECK(stage_handle_inbox() == 0); /* a repeat acts no second time */
    }
    cJSON_Delete(answer.root);
    stage_reset();
    return 0;
}
