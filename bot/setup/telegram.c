#include "bot/setup/pasted.h"
#include "bot/setup/steps.h"
#include "bot/setup/terminal.h"
#include "bot/telegram/chat_link.h"
#include "bot/telegram/upload_chats.h"

#include <string.h>

/* The bot as getMe describes it; NULL after telling why not. */
static const cJSON *try_token(struct draft *draft)
{
    for (;;) {
        tell("Asking Telegram...");
        struct reading answer = ask_telegram(&draft->checkup, "getMe", "{}");
        const cJSON *bot = json_object(answer.json, "result");
        if (json_text(bot, "username") && json_int(bot, "id", 0))
            return bot;
        if ((answer.status == 401 || answer.status == 404) && answer.json) {
            tell("Telegram refuses that token (%s). It may be cut short or revoked; /token at "
                 "@BotFather gives the current one.",
                 reason_of(draft, answer));
            return NULL;
        }
        tell("Cannot reach Telegram (%s).", reason_of(draft, answer));
        if (!draft_ask_proxy(draft))
            return NULL;
    }
}

/* NULL if the operator does without Telegram. */
static const cJSON *connect_bot(struct draft *draft)
{
    const cJSON *bot = draft->config.values[SETTING_TELEGRAM_TOKEN] ? try_token(draft) : NULL;
    if (bot && ask_yes_or_no(
                   scratch_printf(draft->scratch, "Keep @%s?", json_text(bot, "username")), true))
        return bot;
    tell("Send /newbot to https://t.me/BotFather, and paste the token or its whole answer.");
    for (;;) {
        const char *problem = NULL;
        const char *paste = ask(draft->scratch, ANSWER_SECRET_LINES, "Token, or Enter to skip");
        if (!*pasted_value(draft->scratch, paste))
            return NULL;
        const char *token = pasted_token(draft->scratch, paste, &problem);
        if (!token)
            tell("%s", problem);
        else if (draft_set(draft, SETTING_TELEGRAM_TOKEN, token) && (bot = try_token(draft)))
            return bot;
    }
}

/* A switch that only the bot's owner can turn, at @BotFather. */
struct mode {
    const char *field; /* of getMe; true once it is as wanted */
    const char *as_wanted, *as_it_is, *why, *how;
};

static const struct mode privacy_mode = {
    "can_read_all_group_messages", "Privacy mode is off, so bare moves work in groups.",
    "Privacy mode is on.", "In a group, each move must then be a reply to the board.",
    "Send /setprivacy to @BotFather, choose the bot, then Disable. Add it to its groups anew."};

static const struct mode inline_mode = {
    "supports_inline_queries", "Inline mode is on, so people can play in any chat.",
    "Inline mode is off.", "With it, people can play in chats that the bot is not in.",
    "Send /setinline to @BotFather, choose the bot, then send a hint such as: Play chess"};

static bool walk_through(struct draft *draft, const cJSON *bot, const struct mode *mode)
{
    bool is_done = json_is_true(bot, mode->field);
    if (!is_done)
        tell("\n%s %s", mode->as_it_is, mode->why);
    while (!is_done) {
        tell("  %s", mode->how);
        const char *typed =
            pasted_value(draft->scratch, ask(draft->scratch, ANSWER_SHOWN,
                                             "Press Enter when that is done, or type skip"));
        if (*typed && strchr("sSnN", *typed))
            return false;
        struct reading answer = ask_telegram(&draft->checkup, "getMe", "{}");
        bot = json_object(answer.json, "result");
        is_done = json_is_true(bot, mode->field);
        if (!bot)
            tell("Cannot reach Telegram (%s).", reason_of(draft, answer));
        else if (!is_done)
            tell("Nothing has changed yet. %s", mode->as_it_is);
    }
    tell("%s", mode->as_wanted);
    return true;
}

static bool can_upload_to(struct draft *draft, const cJSON *bot, const char *list)
{
    struct chat_ids chats = upload_chats_parse(draft->scratch, list);
    int problems = draft->checkup.problems;
    for (int i = 0; i < chats.count; i++)
        check_upload_chat(&draft->checkup, chats.each[i], json_int_text(draft->scratch, bot, "id"));
    return chats.count > 0 && draft->checkup.problems == problems;
}

static void choose_upload_chat(struct draft *draft, const cJSON *bot)
{
    if (can_upload_to(draft, bot, draft->config.values[SETTING_TELEGRAM_UPLOAD_CHAT]))
        return;
    tell("\nInline games have text boards, unless their pictures can pass through an upload chat.");
    tell("  Create a private channel, and add @%s as an admin that may post.",
         json_text(bot, "username"));
    tell("  Post anything there, and copy the link of that post.");
    for (;;) {
        const char *link = pasted_value(
            draft->scratch, ask(draft->scratch, ANSWER_SHOWN, "The post's link, or Enter to skip"));
        const char *chat = chat_id_read(draft->scratch, link);
        if (!*link)
            return;
        if (!chat) {
            tell("That is not like https://t.me/c/1234567890/2 or -1001234567890. An invitation or "
                 "a public channel's link does not hold the id.");
        } else if (can_upload_to(draft, bot, chat) &&
                   draft_set(draft, SETTING_TELEGRAM_UPLOAD_CHAT, chat)) {
            draft_save(draft);
            return;
        }
    }
}

const char *set_up_telegram(struct draft *draft)
{
    tell("\n== Telegram");
    const cJSON *bot = connect_bot(draft);
    if (!bot) {
        draft_discard(draft);
        return NULL;
    }
    tell("The token is that of @%s.", json_text(bot, "username"));
    draft_save(draft);
    if (draft->has_failed)
        return NULL;
    check_webhook(&draft->checkup);
    walk_through(draft, bot, &privacy_mode);
    if (walk_through(draft, bot, &inline_mode))
        choose_upload_chat(draft, bot);
    return scratch_join(draft->scratch, "https://t.me/", json_text(bot, "username"));
}
