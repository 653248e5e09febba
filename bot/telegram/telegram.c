#include "bot/telegram/telegram.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/telegram/avatar.h"
#include "bot/telegram/menus.h"
#include "bot/telegram/privacy.h"
#include "bot/telegram/sending.h"
#include "bot/telegram/typing.h"
#include "bot/telegram/updates.h"
#include "bot/telegram/upload_chats.h"
#include "rules/out_of_memory.h"

#include <stdlib.h>
#include <string.h>

enum { POLL_TIMEOUT_S = 50, CONFLICT_WAIT_MS = 3000, FULL_BATCH = 100 };

/* How long 401s may last once the token has worked. A server that logs itself out gives them for a
 * moment, and after "Logged out" it may bar the bot for ten minutes. */
enum { REFUSAL_PATIENCE_MS = 10000, LOGOUT_PATIENCE_MS = 11 * 60000 };

static void log_failure(const char *method, const struct answer *answer)
{
    if (answer->status == 409 && answer_says(answer, "webhook"))
        log_error(
            "this bot has a webhook, so Telegram refuses to be polled (409). Remove it with the "
            "Bot API method deleteWebhook; messages wait until then");
    else if (answer->status == 409)
        log_error(
            "another program is polling with this token (409 conflict). Stop it, or give this "
            "one a token of its own");
    else
        log_warning("Telegram's %s failed and will be tried again (status %d): %s", method,
                    answer->status, answer->description);
}

static bool is_token_dead(struct telegram *telegram, const struct answer *answer)
{
    int64_t now = clock_steady();
    if (!answer->is_logged_out)
        telegram->refused_until = 0;
    else if (answer->status != 401)
        telegram->refused_until = now + LOGOUT_PATIENCE_MS;
    else if (!telegram->refused_until)
        telegram->refused_until = now + (telegram->bot_id ? REFUSAL_PATIENCE_MS : 0);
    return answer->is_logged_out && now >= telegram->refused_until;
}

static void fail_poll(struct telegram *telegram, const char *method, const struct answer *answer)
{
    struct retry_loop *polling = &telegram->polling;
    retry_loop_end(polling, false,
                   answer->status == 409 ? CONFLICT_WAIT_MS : answer->retry_after_ms);
    if (is_token_dead(telegram, answer)) {
        log_error(
            "Telegram refused the token (401 %s). Ask @BotFather for the current one, and set "
            "CHATMATE_TELEGRAM_TOKEN to it",
            answer->description);
        telegram->platform.state = PLATFORM_FAILED;
        return;
    }
    log_failure(method, answer);
    if (telegram->refused_until)
        polling->resume_at = earlier(polling->resume_at, telegram->refused_until);
}

static void on_identity(void *context, const struct http_response *response)
{
    struct telegram *telegram = context;
    struct answer answer = telegram_answer(response);
    const char *username = json_text(answer.result, "username");
    bool is_known = answer.is_ok && username && json_int(answer.result, "id", 0);
    if (is_known) {
        telegram->username = scratch_string(&telegram->scratch, username);
        telegram->bot_id = json_int_text(&telegram->scratch, answer.result, "id");
        telegram->privacy_is_off = json_is_true(answer.result, "can_read_all_group_messages");
        telegram->platform.traits.start_link =
            scratch_printf(&telegram->scratch, "https://t.me/%s?start=", username);
        if (json_is_true(answer.result, "supports_inline_queries"))
            telegram->platform.traits.inline_name = scratch_join(&telegram->scratch, "@", username);
        telegram->platform.state = PLATFORM_READY;
        telegram->refused_until = 0;
        retry_loop_end(&telegram->polling, true, 0);
        log_info("serving on Telegram as @%s, with privacy mode %s: https://t.me/%s", username,
                 telegram->privacy_is_off ? "off" : "on", username);
        avatar_publish(telegram);
    } else if (answer.status == 404 || answer.status == 421) {
        log_error("Telegram does not know this bot (%d %s). Check CHATMATE_TELEGRAM_TOKEN, and "
                  "CHATMATE_TELEGRAM_API if it is set",
                  answer.status, answer.description);
        telegram->platform.state = PLATFORM_FAILED;
    } else {
        fail_poll(telegram, "getMe", &answer);
    }
    cJSON_Delete(answer.root);
}

static void stop_listening(struct telegram *telegram)
{
    listening_time_lost(&telegram->platform.listening);
    telegram->is_caught_up = false;
}

static void take_updates(struct telegram *telegram, const cJSON *updates, bool has_more)
{
    bool is_stored = updates_ingest(telegram, updates);
    if (telegram->is_caught_up && cJSON_GetArraySize(updates) == 0)
        retry_loop_breathe(&telegram->polling);
    retry_loop_end(&telegram->polling, is_stored, 0);
    telegram->refused_until = 0;
    if (is_stored) {
        listening_time_heard(&telegram->platform.listening, has_more);
        telegram->is_caught_up = !has_more;
    } else {
        log_error("cannot store Telegram's updates, so they will be fetched again: %s",
                  store_error(telegram->platform.account.store));
        stop_listening(telegram);
    }
}

/* A group keeps the privacy mode of the moment when it adds the bot, and nothing tells of a change
 * at BotFather. If this call fails, the setting that was last known has to do. */
static void on_privacy_mode(void *context, const struct http_response *response)
{
    struct telegram *telegram = context;
    struct answer answer = telegram_answer(response);
    if (answer.is_ok)
        telegram->privacy_is_off = json_is_true(answer.result, "can_read_all_group_messages");
    take_updates(telegram, json_array(telegram->held_updates, "result"), true);
    cJSON_Delete(telegram->held_updates);
    telegram->held_updates = NULL;
    cJSON_Delete(answer.root);
}

static void on_updates(void *context, const struct http_response *response)
{
    struct telegram *telegram = context;
    struct answer answer = telegram_answer(response);
    if (!answer.is_ok || !cJSON_IsArray(answer.result)) {
        stop_listening(telegram);
        fail_poll(telegram, "getUpdates", &answer);
    } else if (updates_add_the_bot(telegram, answer.result)) {
        telegram->held_updates = answer.root;
        telegram_call(telegram, "getMe", cJSON_CreateObject(), on_privacy_mode, telegram);
        return;
    } else {
        take_updates(telegram, answer.result, cJSON_GetArraySize(answer.result) >= FULL_BATCH);
    }
    cJSON_Delete(answer.root);
}

static int poll_timeout_s(const struct telegram *telegram)
{
    if (!telegram->is_caught_up)
        return 0;
    return (int)((platform_poll_ms(&telegram->platform, SECONDS(POLL_TIMEOUT_S)) + 999) / 1000);
}

static void poll_server(struct telegram *telegram)
{
    if (telegram->platform.state == PLATFORM_STARTING)
        telegram_call(telegram, "getMe", cJSON_CreateObject(), on_identity, telegram);
    else
        telegram_call(telegram, "getUpdates", updates_request(telegram, poll_timeout_s(telegram)),
                      on_updates, telegram);
}

static void tick(struct platform *platform, __attribute__((unused)) bool is_idle)
{
    struct telegram *telegram = (struct telegram *)platform;
    platform->wake_at = NEVER;
    if (retry_loop_begin(&telegram->polling, &platform->wake_at))
        poll_server(telegram);
    if (platform->state == PLATFORM_READY)
        menus_tick(telegram);
    upload_chats_tick(telegram->upload_chats);
}

static void close_telegram(struct platform *platform)
{
    struct telegram *telegram = (struct telegram *)platform;
    cJSON_Delete(telegram->held_updates);
    scratch_free(&telegram->scratch);
    free(platform);
}

static const char *url_under(struct scratch *scratch, const char *api, const char *folder,
                             const char *token)
{
    api = api ? api : "https://api.telegram.org";
    int length = (int)strlen(api) - (api[strlen(api) - 1] == '/');
    return scratch_printf(scratch, "%.*s/%sbot%s/", length, api, folder, token);
}

const char *telegram_method_url(struct scratch *scratch, const char *api, const char *token)
{
    return url_under(scratch, api, "", token);
}

static bool hears_only_replies(void *telegram, const char *group)
{
    return privacy_applies(telegram, group);
}

static const struct traits traits = {
    .name = "Telegram",
    .command_prefix = "/",
    .tells_language = true,
    .announcement_gap_ms = 200, /* a sixth of the allowance */
    .hears_only_replies = hears_only_replies,
    .in_private = {.has_buttons = true, .edits_in_place = true, .deletes_cleanly = true},
    .in_groups = {.has_buttons = true,
                  .edits_in_place = true,
                  .deletes_cleanly = true,
                  .shares_allowance = true,
                  .messages_a_minute = 20}};

/* Telegram's guidance, with the windows a little wider for the network's unevenness. */
const struct platform_kind telegram_kind = {.account_pace = {30, 1080},
                                            .chat_pace = {4, 4100},
                                            .group_pace = {20, 61000},
                                            .most_deleted_at_once = 100,
                                            .tick = tick,
                                            .deliver = telegram_deliver,
                                            .answer_press = telegram_answer_press,
                                            .show_typing = telegram_show_typing,
                                            .raise_alarm = telegram_raise_alarm,
                                            .close = close_telegram};

struct platform *telegram_open(struct store *store, struct http *http, const char *token,
                               const char *api, struct menus menus)
{
    struct telegram *telegram = calloc(1, sizeof *telegram);
    if (!telegram)
        out_of_memory();
    /* The digits before the colon are the bot's id, which stays when its token is renewed. */
    const char *name =
        scratch_printf(&telegram->scratch, "telegram:%.*s", (int)strcspn(token, ":"), token);
    telegram->platform = (struct platform){.kind = &telegram_kind,
                                           .account = account_open(store, name),
                                           .traits = traits,
                                           .input = -1};
    telegram->platform.traits.context = telegram;
    telegram->http = http;
    telegram->publishing.menus = menus;
    telegram->method_url = telegram_method_url(&telegram->scratch, api, token);
    telegram->file_url = url_under(&telegram->scratch, api, "file/", token);
    telegram->upload_chats = upload_chats_open(telegram, NULL);
    return &telegram->platform;
}

void telegram_use_upload_chats(struct platform *platform, const char *list)
{
    struct telegram *telegram = (struct telegram *)platform;
    telegram->upload_chats = upload_chats_open(telegram, list);
}
