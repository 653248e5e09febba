#include "bot/telegram/telegram.h"
#include "bot/doctor/checkup.h"

static struct reading call(struct checkup *checkup, const char *method)
{
    const char *const *values = checkup->config->values;
    const char *url = telegram_method_url(&checkup->scratch, values[SETTING_TELEGRAM_API],
                                          values[SETTING_TELEGRAM_TOKEN]);
    return ask_server(checkup, (struct http_request){
                                   .url = scratch_printf(&checkup->scratch, "%s%s", url, method),
                                   .content_type = "application/json",
                                   .body = "{}",
                                   .size = 2});
}

static void check_webhook(struct checkup *checkup)
{
    struct reading answer = call(checkup, "getWebhookInfo");
    const char *url = json_text(json_object(answer.json, "result"), "url");
    if (!url)
        report(checkup, PROBLEM, "webhook",
               "Telegram did not say whether there is one (%s). Try again", answer.reason);
    else if (*url) /* its address may hold another program's secret */
        report(checkup, PROBLEM, "webhook",
               "this bot has one, so Telegram refuses to be polled. If nothing needs it, remove "
               "it: curl https://api.telegram.org/bot<token>/deleteWebhook");
    else
        report(checkup, FINE, "webhook", "there is none to conflict with polling");
}

void check_telegram(struct checkup *checkup)
{
    struct reading answer = call(checkup, "getMe");
    const cJSON *bot = json_object(answer.json, "result");
    if (!json_text(bot, "username")) {
        report(checkup, PROBLEM, "token",
               answer.status == 401 || answer.status == 404
                   ? "Telegram refuses it (%s). Send /token to @BotFather, and set "
                     "CHATMATE_TELEGRAM_TOKEN to the answer"
                   : "cannot reach Telegram (%s). Check the network, and CHATMATE_TELEGRAM_API if "
                     "it is set",
               answer.reason);
        return;
    }
    report(checkup, FINE, "token", "it is that of @%s", json_text(bot, "username"));
    check_webhook(checkup);
    if (cJSON_IsFalse(cJSON_GetObjectItemCaseSensitive(bot, "can_join_groups")))
        report(checkup, NOTE, "groups",
               "the bot cannot be added to any. To allow it, send /setjoingroups to @BotFather");
    if (json_is_true(bot, "can_read_all_group_messages"))
        report(checkup, FINE, "privacy mode", "it is off, so bare moves work in groups");
    else
        report(checkup, NOTE, "privacy mode",
               "it is on, so in groups a move must be a reply to the board. For bare moves, make "
               "the bot an admin, or send /setprivacy to @BotFather and add the bot again");
}
