#include "bot/doctor/checkup.h"
#include "bot/telegram/upload_chats.h"

void check_webhook(struct checkup *checkup)
{
    struct reading answer = ask_telegram(checkup, "getWebhookInfo", "{}");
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

static bool is_false(const cJSON *object, const char *key)
{
    return cJSON_IsFalse(cJSON_GetObjectItemCaseSensitive(object, key));
}

void check_upload_chat(struct checkup *checkup, const char *chat, const char *bot_id)
{
    struct reading answer = ask_telegram(
        checkup, "getChatMember",
        scratch_printf(&checkup->scratch, "{\"chat_id\":%s,\"user_id\":%s}", chat, bot_id));
    const cJSON *member = json_object(answer.json, "result");
    const char *fault = member ? NULL : answer.reason;
    if (json_text_is(member, "status", "left") || json_text_is(member, "status", "kicked") ||
        is_false(member, "is_member"))
        fault = "the bot is not in it";
    else if (is_false(member, "can_post_messages") || is_false(member, "can_send_photos"))
        fault = "the bot may not post pictures there";
    if (fault)
        report(checkup, PROBLEM, "upload chat",
               "%s is unusable (%s). Check the id in CHATMATE_TELEGRAM_UPLOAD_CHAT, and make the "
               "bot an admin of that channel with the right to post",
               chat, fault);
    else if (json_text_is(member, "status", "administrator"))
        report(checkup, FINE, "upload chat", "the bot can post in %s", chat);
    else
        report(checkup, NOTE, "upload chat",
               "the bot is no admin of %s, so its pictures may be barred or seen. Use a private "
               "channel",
               chat);
}

static void check_inline_mode(struct checkup *checkup, const cJSON *bot)
{
    bool is_on = json_is_true(bot, "supports_inline_queries");
    struct chat_ids chats = upload_chats_parse(
        &checkup->scratch, checkup->config->values[SETTING_TELEGRAM_UPLOAD_CHAT]);
    if (is_on)
        report(checkup, FINE, "inline mode", "it is on, so people can play in any chat");
    else
        report(checkup, NOTE, "inline mode",
               "it is off, so nobody can play in a chat without the bot. To allow that, send "
               "/setinline to @BotFather");
    if (is_on && chats.count == 0)
        report(checkup, NOTE, "upload chat",
               "there is none, so inline games have text boards. For pictures, set "
               "CHATMATE_TELEGRAM_UPLOAD_CHAT to a private channel in which the bot is an admin");
    for (int i = 0; i < chats.count; i++)
        check_upload_chat(checkup, chats.each[i], json_int_text(&checkup->scratch, bot, "id"));
}

void check_telegram(struct checkup *checkup)
{
    struct reading answer = ask_telegram(checkup, "getMe", "{}");
    const cJSON *bot = json_object(answer.json, "result");
    if (!json_text(bot, "username") || !json_int(bot, "id", 0)) {
        report(checkup, PROBLEM, "token",
               answer.status == 401 || answer.status == 404
                   ? "Telegram refuses it (%s). Send /token to @BotFather, and set "
                     "CHATMATE_TELEGRAM_TOKEN to the answer"
                   : "cannot reach Telegram (%s). Check the network, and CHATMATE_TELEGRAM_API if "
                     "it is set. Where Telegram is blocked, CHATMATE_PROXY must name a proxy that "
                     "works",
               answer.reason);
        return;
    }
    report(checkup, FINE, "token", "it is that of @%s", json_text(bot, "username"));
    check_webhook(checkup);
    if (is_false(bot, "can_join_groups"))
        report(checkup, NOTE, "groups",
               "the bot cannot be added to any. To allow it, send /setjoingroups to @BotFather");
    if (json_is_true(bot, "can_read_all_group_messages"))
        report(checkup, FINE, "privacy mode", "it is off, so bare moves work in groups");
    else
        report(checkup, NOTE, "privacy mode",
               "it is on, so in groups a move must be a reply to the board. For bare moves, make "
               "the bot an admin, or send /setprivacy to @BotFather and add the bot again");
    check_inline_mode(checkup, bot);
}
