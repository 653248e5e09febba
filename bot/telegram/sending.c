#include "bot/telegram/sending.h"

#include "bot/base/choices.h"
#include "bot/base/log.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/telegram/deleting.h"
#include "bot/telegram/documents.h"
#include "bot/telegram/inline_edit.h"
#include "bot/telegram/privacy.h"
#include "bot/telegram/split.h"
#include "bot/telegram/threads.h"

#include <string.h>

enum { MAX_NOTICE_UNITS = 200 };
enum { MOST_UNANSWERED_TRIES = 3 };

static void add_keyboard(cJSON *parameters, struct delivery *delivery)
{
    cJSON *rows = cJSON_AddArrayToObject(cJSON_AddObjectToObject(parameters, "reply_markup"),
                                         "inline_keyboard");
    cJSON *row = NULL;
    const char *rest = delivery->choices;
    for (struct choice choice; choices_next(&delivery->scratch, &rest, &choice);) {
        if (!row || choice.starts_row)
            cJSON_AddItemToArray(rows, row = cJSON_CreateArray());
        cJSON *button = cJSON_CreateObject();
        json_add_text(button, "text", choice.label);
        if (text_starts_with(choice.data, CHOICE_QUERY))
            json_add_text(button, "switch_inline_query", choice.data + strlen(CHOICE_QUERY));
        else if (text_starts_with(choice.data, CHOICE_QUERY_HERE))
            json_add_text(button, "switch_inline_query_current_chat",
                          choice.data + strlen(CHOICE_QUERY_HERE));
        else
            json_add_text(button, choice_is_link(&choice) ? "url" : "callback_data", choice.data);
        cJSON_AddItemToArray(row, button);
    }
}

static bool is_animation(const struct delivery *delivery)
{
    return text_equal(delivery->file.type, "image/gif");
}

/* The hint of a reply with a file says that the file is missing, and nothing else. */
static void drop_file(struct delivery *delivery, bool is_missing)
{
    if (is_missing)
        delivery->text = markup_join(&delivery->scratch, delivery->text, "\n", delivery->hint);
    delivery->hint = NULL;
    delivery->file.bytes = NULL;
}

/* New buttons under an old picture would mislead, so an edit gives up its picture and no more. */
static bool edit_as_text(struct delivery *delivery, const struct answer *answer)
{
    if (!delivery->picture.png || answer_says(answer, "not found") ||
        answer_says(answer, "can't be edited") || answer_says(answer, "MESSAGE_ID_INVALID"))
        return false;
    delivery->picture.png = NULL;
    return true;
}

/* Changes the delivery so that it avoids what was refused; false if that cannot be done. */
static bool work_around(struct delivery *delivery, const struct answer *answer)
{
    bool may_be_open =
        answer->status != 403 || answer_says(answer, "rights") || answer_says(answer, "CHAT_SEND");
    if (!answer_is_final(answer) || answer_says(answer, "not modified") ||
        json_object(answer->root, "parameters")) /* the chat has moved */
        return false;
    if (delivery->kind == REPLY_NEW_CHOICES)
        return may_be_open && edit_as_text(delivery, answer);
    if (thread_detour((struct telegram *)delivery->platform, delivery, answer))
        return true;
    if (delivery->picture.png && (answer->status == 413 || answer_says(answer, "photo") ||
                                  answer_says(answer, "image") || answer_says(answer, "media"))) {
        delivery->picture.png = NULL;
        return true;
    }
    if (delivery->file.bytes && may_be_open) {
        if (is_animation(delivery))
            delivery->file.type = "application/octet-stream";
        else
            drop_file(delivery, true);
        return true;
    }
    return false;
}

/* Telegram cannot tell a repeat, so each unanswered try may have shown the message once more. While
 * polls fail too, it more likely never got there. */
static bool has_likely_arrived(struct telegram *telegram, const struct delivery *delivery,
                               const struct http_response *response)
{
    if (delivery->kind == REPLY_ADMIN_CHECK || telegram->polling.failures > 0 ||
        !(response->may_have_arrived || response->status == 504))
        return false;
    recent_ids_mark(&telegram->unanswered, delivery->id);
    if (recent_ids_count(&telegram->unanswered, delivery->id) % MOST_UNANSWERED_TRIES != 0)
        return false;
    log_warning("a message to Telegram chat %s got no answer in %d tries, and is taken as sent",
                delivery->chat, MOST_UNANSWERED_TRIES);
    return true;
}

static bool lists_admin(struct delivery *delivery, const cJSON *admins)
{
    const cJSON *admin;
    cJSON_ArrayForEach(admin, admins)
        if (text_equal(json_int_text(&delivery->scratch, json_object(admin, "user"), "id"),
                       delivery->asker))
            return true;
    return false;
}

static struct markup_style style_in(struct telegram *telegram, struct delivery *delivery)
{
    struct markup_style style = {.mention_url = MENTION_URL};
    if (delivery->in_group && privacy_applies(telegram, delivery->chat))
        style.command_suffix = scratch_printf(&delivery->scratch, "@%s", telegram->username);
    return style;
}

static bool fits_caption(struct delivery *delivery, const char *text, struct markup_style style)
{
    return text_units(markup_write(&delivery->scratch, text, &style)) <= MAX_CAPTION_UNITS;
}

static bool file_goes_ahead(struct telegram *telegram, struct delivery *delivery)
{
    return delivery->file.bytes && delivery->text &&
           !fits_caption(delivery, delivery->text, style_in(telegram, delivery));
}

struct words {
    const char *markup; /* NULL if there are none */
    bool has_more;      /* they are too long for one message */
};

/* The words for the next call. Also decides whether the board goes as a picture or as text. */
static struct words next_words(struct telegram *telegram, struct delivery *delivery)
{
    struct scratch *scratch = &delivery->scratch;
    const char *rest = delivery->text, *part = NULL;
    struct markup_style style = style_in(telegram, delivery);
    if (style.command_suffix && !delivery->file.bytes)
        rest = markup_join(scratch, rest, "\n", delivery->hint);
    if (rest && !fits_caption(delivery, rest, style))
        delivery->picture.png = NULL;
    if (rest && delivery->diagram && !delivery->picture.png)
        rest = markup_under_block(scratch, delivery->diagram, rest);
    for (int sent = recent_ids_count(&telegram->parts_ahead, delivery->id); rest && sent >= 0;
         sent--)
        part = split_off(scratch, &rest, style, MAX_TEXT_UNITS);
    return (struct words){part, rest != NULL};
}

static void on_delivered(void *context, const struct http_response *response)
{
    struct delivery *delivery = context;
    struct telegram *telegram = (struct telegram *)delivery->platform;
    struct answer answer = telegram_answer(response);
    answer.is_ok |= has_likely_arrived(telegram, delivery, response);
    if (answer.is_ok && delivery->kind == REPLY_ADMIN_CHECK) {
        delivery->outcome =
            lists_admin(delivery, answer.result) ? DELIVERY_IS_ADMIN : DELIVERY_REFUSED;
    } else if (answer.is_ok && delivery->kind != REPLY_MESSAGE) {
        delivery->outcome = DELIVERY_SENT; /* with no address, since an edit makes no message */
    } else if (answer.is_ok && file_goes_ahead(telegram, delivery)) {
        recent_ids_mark(&telegram->files_ahead, delivery->id);
    } else if (answer.is_ok && next_words(telegram, delivery).has_more) {
        recent_ids_mark(&telegram->parts_ahead, delivery->id);
    } else if (answer.is_ok) {
        delivery->outcome = DELIVERY_SENT;
        delivery->address = json_int_text(&delivery->scratch, answer.result, "message_id");
    } else if (!work_around(delivery, &answer)) {
        answer_end_delivery(&answer, delivery);
    }
    cJSON_Delete(answer.root);
    if (delivery->outcome == DELIVERY_PENDING)
        telegram_deliver(delivery->platform, delivery);
}

static void add_text(struct telegram *telegram, struct delivery *delivery, cJSON *parameters,
                     const char *text)
{
    struct scratch *scratch = &delivery->scratch;
    struct markup_style style = style_in(telegram, delivery);
    if (!text)
        return;
    style.html = true;
    telegram_add_html(parameters, markup_write(scratch, text, &style),
                      delivery->picture.png || delivery->file.bytes);
}

static void send_file(struct telegram *telegram, struct delivery *delivery, cJSON *parameters)
{
    const struct file *file = &delivery->file;
    bool is_shown = is_animation(delivery);
    if (!is_shown) /* else a GIF would be an animation again */
        cJSON_AddTrueToObject(parameters, "disable_content_type_detection");
    telegram_upload(telegram, is_shown ? "sendAnimation" : "sendDocument", parameters,
                    &(struct http_part){is_shown ? "animation" : "document", file->bytes,
                                        file->size, file->name, file->type},
                    on_delivered, delivery);
}

static void send_picture(struct telegram *telegram, struct delivery *delivery, const char *method,
                         cJSON *parameters, const char *part)
{
    telegram_upload(telegram, method, parameters,
                    &(struct http_part){part, delivery->picture.png, delivery->picture.size,
                                        "board.png", "image/png"},
                    on_delivered, delivery);
}

static void send_message(struct telegram *telegram, struct delivery *delivery, cJSON *parameters)
{
    if (delivery->file.bytes && recent_ids_count(&telegram->files_ahead, delivery->id) > 0)
        drop_file(delivery, false);
    if (!file_goes_ahead(telegram, delivery)) {
        struct words words = next_words(telegram, delivery);
        add_text(telegram, delivery, parameters, words.markup);
        if (delivery->choices && !words.has_more)
            add_keyboard(parameters, delivery);
    }
    thread_add_parameters(parameters, delivery);
    if (delivery->file.bytes)
        send_file(telegram, delivery, parameters);
    else if (delivery->picture.png)
        send_picture(telegram, delivery, "sendPhoto", parameters, "photo");
    else
        telegram_call(telegram, "sendMessage", parameters, on_delivered, delivery);
}

static void edit_message(struct telegram *telegram, struct delivery *delivery, cJSON *parameters)
{
    json_add_digits(parameters, "message_id", delivery->target);
    add_keyboard(parameters, delivery);
    const char *text = next_words(telegram, delivery).markup;
    if (delivery->picture.png) {
        cJSON *media = cJSON_AddObjectToObject(parameters, "media");
        json_add_text(media, "type", "photo");
        json_add_text(media, "media", "attach://board");
        add_text(telegram, delivery, media, text);
        send_picture(telegram, delivery, "editMessageMedia", parameters, "board");
    } else if (delivery->text) {
        add_text(telegram, delivery, parameters, text);
        telegram_call(telegram, "editMessageText", parameters, on_delivered, delivery);
    } else {
        telegram_call(telegram, "editMessageReplyMarkup", parameters, on_delivered, delivery);
    }
}

void telegram_deliver(struct platform *platform, struct delivery *delivery)
{
    struct telegram *telegram = (struct telegram *)platform;
    if (text_starts_with(delivery->chat, INLINE_PREFIX)) {
        cJSON *keyboard = cJSON_CreateObject();
        add_keyboard(keyboard, delivery);
        inline_edit(delivery, keyboard);
        return;
    }
    if (delivery->kind == REPLY_FETCH) {
        document_fetch(telegram, delivery);
        return;
    }
    if (delivery->kind == REPLY_DELETION) {
        delete_messages(delivery);
        return;
    }
    cJSON *parameters = cJSON_CreateObject();
    json_add_digits(parameters, "chat_id", delivery->chat);
    if (delivery->kind == REPLY_MESSAGE) {
        send_message(telegram, delivery, parameters);
    } else if (delivery->kind == REPLY_NEW_CHOICES) {
        edit_message(telegram, delivery, parameters);
    } else { /* getChatMember is assured only to a bot that is an admin itself */
        telegram_call(telegram, "getChatAdministrators", parameters, on_delivered, delivery);
    }
}

/* A late answer only leaves a spinner running for a moment, so it is never repeated. */
static void on_press_answered(__attribute__((unused)) void *context,
                              __attribute__((unused)) const struct http_response *response)
{
}

void telegram_answer_press(struct platform *platform, const char *press, const char *text)
{
    struct scratch scratch = {0};
    cJSON *parameters = cJSON_CreateObject();
    json_add_text(parameters, "callback_query_id", press);
    if (text) {
        text = markup_write(&scratch, text, &(struct markup_style){0});
        json_add_text(parameters, "text",
                      scratch_copy(&scratch, text,
                                   (size_t)(text_after_units(text, MAX_NOTICE_UNITS) - text)));
    }
    telegram_call((struct telegram *)platform, "answerCallbackQuery", parameters, on_press_answered,
                  platform);
    scratch_free(&scratch);
}

static void on_alarm_answered(void *context, const struct http_response *response)
{
    struct alarm *alarm = context;
    struct answer answer = telegram_answer(response);
    alarm->ended(alarm, answer.is_ok);
    cJSON_Delete(answer.root);
}

void telegram_raise_alarm(struct platform *platform, const char *chat, const char *text,
                          struct alarm *alarm)
{
    cJSON *parameters = cJSON_CreateObject();
    json_add_digits(parameters, "chat_id", chat);
    json_add_text(parameters, "text", text);
    telegram_call((struct telegram *)platform, "sendMessage", parameters, on_alarm_answered, alarm);
}
