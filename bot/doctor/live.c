#include "bot/base/text.h"
#include "bot/doctor/checkup.h"
#include "bot/doctor/samples.h"
#include "bot/telegram/telegram.h"
#include "bot/telegram/upload_chats.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TRIES = 3, LONGEST_WAIT_S = 60, MOST_MESSAGES = 4 };

#define WORDS_HTML "<b>Live check</b> of chatmate: ♞ &lt;e4&gt; &amp; ход. It deletes itself."
#define WORDS_SHOWN "Live check of chatmate: ♞ <e4> & ход. It deletes itself."

struct live {
    struct checkup *checkup;
    struct scratch *scratch;
    const char *chat;
    struct samples samples;
    int64_t standing[MOST_MESSAGES]; /* the ids of our messages; 0 once one is deleted */
    int sent;
};

static struct http_request upload_of(struct live *live, const char *method, const cJSON *parameters,
                                     const struct http_part *file)
{
    const char *const *values = live->checkup->config->values;
    const char *url = telegram_method_url(live->scratch, values[SETTING_TELEGRAM_API],
                                          values[SETTING_TELEGRAM_TOKEN]);
    struct http_request request = {.url = scratch_join(live->scratch, url, method)};
    request.parts = telegram_form(live->scratch, parameters, file, &request.part_count);
    return request;
}

/* At the bot's own pace in a chat, and waiting out a 429 as it would. `file` may be NULL. */
static struct reading call(struct live *live, const char *method, cJSON *parameters,
                           const struct http_part *file)
{
    json_add_digits(parameters, "chat_id", live->chat);
    int64_t wait_s = config_is_on(live->checkup->config, SETTING_RATE_LIMITS, true);
    for (int tries = 1;; tries++) {
        sleep((unsigned)wait_s);
        struct reading answer =
            file ? ask_server(live->checkup, upload_of(live, method, parameters, file))
                 : ask_telegram(live->checkup, method, json_print(live->scratch, parameters));
        wait_s = json_int(json_object(answer.json, "parameters"), "retry_after", -1);
        if (answer.status != 429 || wait_s < 0 || wait_s > LONGEST_WAIT_S || tries == MOST_TRIES)
            return answer;
    }
}

static const cJSON *result_of(struct reading answer)
{
    return json_object(answer.json, "result");
}

static bool is_ok(struct reading answer)
{
    return answer.status == 200 && json_is_true(answer.json, "ok");
}

static bool is_refused_with(struct reading answer, const char *words)
{
    return answer.status == 400 && strcasestr(answer.reason, words);
}

/* Reports whether the assumption holds, and returns that. Only Telegram's word can refute one. */
static bool expect(struct live *live, bool holds, const char *assumption, struct reading answer)
{
    if (holds)
        report(live->checkup, FINE, "live", "%s", assumption);
    else if (!answer.json || answer.status == 429 || answer.status >= 500)
        report(live->checkup, PROBLEM, "live", "could not learn whether %s (%s). Try again",
               assumption, answer.reason);
    else
        report(live->checkup, PROBLEM, "live", "the bot assumes that %s, but Telegram answered: %s",
               assumption, is_ok(answer) ? json_print(live->scratch, answer.json) : answer.reason);
    return holds;
}

static cJSON *about(struct live *live, int64_t message)
{
    return json_build(live->scratch, "{'message_id':%d}", message);
}

static cJSON *with_button(struct live *live, cJSON *parameters, const char *label)
{
    json_set(parameters, "reply_markup",
             json_build(live->scratch, "{'inline_keyboard':[[{'text':%s,'callback_data':'live'}]]}",
                        label));
    return parameters;
}

static bool has_button(struct reading answer, const char *label)
{
    const cJSON *rows =
        json_array(json_object(result_of(answer), "reply_markup"), "inline_keyboard");
    return json_text_is(cJSON_GetArrayItem(cJSON_GetArrayItem(rows, 0), 0), "text", label);
}

static cJSON *captioned(struct live *live)
{
    return json_build(live->scratch, "{'caption':%s,'parse_mode':'HTML'}", WORDS_HTML);
}

static cJSON *with_photo(struct live *live, int64_t message, const char *source)
{
    return json_build(live->scratch, "{'message_id':%d,'media':{'type':'photo','media':%s}}",
                      message, source);
}

/* Sets *id, to 0 if no message came of it. */
static struct reading post(struct live *live, const char *method, cJSON *parameters,
                           const struct http_part *file, int64_t *id)
{
    cJSON_AddTrueToObject(parameters, "disable_notification");
    struct reading answer = call(live, method, parameters, file);
    *id = live->standing[live->sent++] = json_int(result_of(answer), "message_id", 0);
    return answer;
}

static struct reading delete_one(struct live *live, int64_t message)
{
    struct reading answer = call(live, "deleteMessage", about(live, message), NULL);
    for (int i = 0; i < live->sent; i++)
        if (live->standing[i] == message &&
            (is_ok(answer) || is_refused_with(answer, "message to delete not found")))
            live->standing[i] = 0;
    return answer;
}

static bool lists_largest_last(const cJSON *sizes)
{
    int64_t width = 0;
    const cJSON *size;
    cJSON_ArrayForEach(size, sizes) {
        if (json_int(size, "width", 0) < width)
            return false;
        width = json_int(size, "width", 0);
    }
    return width > 0;
}

static void edit_board(struct live *live, int64_t board, const char *file_id)
{
    struct reading answer =
        call(live, "editMessageReplyMarkup", with_button(live, about(live, board), "♝"), NULL);
    if (expect(live, has_button(answer, "♝"), "a board's buttons change in place", answer)) {
        answer =
            call(live, "editMessageReplyMarkup", with_button(live, about(live, board), "♝"), NULL);
        expect(live, is_refused_with(answer, "not modified"),
               "an edit that changes nothing is refused as \"not modified\"", answer);
    }
    answer = call(live, "editMessageMedia", with_photo(live, board, "attach://board"),
                  &live->samples.other_board);
    const char *new_id = upload_file_id(result_of(answer));
    expect(live, new_id && !text_equal(new_id, file_id), "a board's picture changes in place",
           answer);
    answer = call(live, "editMessageText",
                  json_build(live->scratch, "{'message_id':%d,'text':'e4'}", board), NULL);
    expect(live, is_refused_with(answer, "no text in the message"),
           "an edit of a photo's text is refused with \"no text in the message\"", answer);
}

static bool delete_board(struct live *live, int64_t board)
{
    struct reading answer = delete_one(live, board);
    if (!expect(live, is_ok(answer), "the bot can delete its board", answer))
        return false;
    answer = delete_one(live, board);
    expect(live, is_ok(answer) || is_refused_with(answer, "message to delete not found"),
           "a second deletion passes, or is refused with \"message to delete not found\"", answer);
    answer = call(live, "editMessageReplyMarkup", with_button(live, about(live, board), "♜"), NULL);
    expect(live,
           is_refused_with(answer, "not found") || is_refused_with(answer, "can't be edited") ||
               is_refused_with(answer, "MESSAGE_ID_INVALID"),
           "an edit of a deleted board is refused as \"not found\"", answer);
    return true;
}

/* What inline games rely on, as far as an ordinary message can show it. */
static void reuse_picture(struct live *live, const char *file_id)
{
    int64_t message = 0;
    struct reading answer =
        post(live, "sendPhoto", json_build(live->scratch, "{'photo':%s}", file_id), NULL, &message);
    if (!expect(live, message != 0, "a file id outlives its message", answer))
        return;
    answer = post(live, "sendMessage",
                  json_build(live->scratch, "{'text':%s,'parse_mode':'HTML'}",
                             "<pre>♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜</pre>\n" WORDS_HTML),
                  NULL, &message);
    if (!expect(live, message != 0, "a board can be sent as text", answer))
        return;
    answer = call(live, "editMessageMedia", with_photo(live, message, file_id), NULL);
    expect(live, upload_file_id(result_of(answer)), "a text message can become a photo", answer);
}

static void try_animation(struct live *live)
{
    int64_t message = 0;
    struct reading answer =
        post(live, "sendAnimation", captioned(live), &live->samples.animation, &message);
    expect(live, message != 0 && json_object(result_of(answer), "animation"),
           "a GIF arrives as an animation", answer);
    if (message == 0)
        return;
    answer = call(live, "editMessageCaption",
                  json_build(live->scratch, "{'message_id':%d,'caption':'1. e4'}", message), NULL);
    expect(live, json_text_is(result_of(answer), "caption", "1. e4"),
           "an animation's caption can be edited", answer);
}

/* `board` is deleted already, or has refused to be. */
static void delete_the_rest(struct live *live, int64_t board, bool board_is_gone)
{
    cJSON *parameters = json_build(live->scratch, "{}");
    cJSON *ids = cJSON_AddArrayToObject(parameters, "message_ids");
    for (int i = 0; i < live->sent; i++)
        if (live->standing[i] != 0 && live->standing[i] != board)
            cJSON_AddItemToArray(ids, cJSON_CreateNumber((double)live->standing[i]));
    if (board_is_gone) {
        cJSON_AddItemToArray(ids, cJSON_CreateNumber((double)board));
        struct reading answer = call(live, "deleteMessages", parameters, NULL);
        if (expect(live, is_ok(answer), "one call deletes several messages, though one is gone",
                   answer))
            return;
    }
    for (int i = 0; i < live->sent; i++) {
        if (live->standing[i] != 0)
            delete_one(live, live->standing[i]);
        if (live->standing[i] != 0)
            report(live->checkup, NOTE, "live", "message %" PRId64 " stays in %s. Delete it there",
                   live->standing[i], live->chat);
    }
}

static void run(struct live *live)
{
    int64_t board = 0;
    struct reading answer = post(live, "sendPhoto", with_button(live, captioned(live), "♞"),
                                 &live->samples.board, &board);
    if (!is_ok(answer)) {
        report(live->checkup, PROBLEM, "live",
               "cannot send a board to %s (%s). Check the id. A person must have started the bot; "
               "in a group or channel it must be allowed to post pictures",
               live->chat, answer.reason);
        return;
    }
    if (!expect(live, board != 0, "a board is sent, and gets a message id", answer))
        return;
    const char *file_id = upload_file_id(result_of(answer));
    expect(live, json_text_is(result_of(answer), "caption", WORDS_SHOWN) && has_button(answer, "♞"),
           "its words and buttons arrive as written", answer);
    expect(live, file_id && lists_largest_last(json_array(result_of(answer), "photo")),
           "its largest size is listed last, with a file id that the bot can keep", answer);
    edit_board(live, board, file_id);
    bool is_gone = delete_board(live, board);
    if (is_gone && file_id)
        reuse_picture(live, file_id);
    try_animation(live);
    delete_the_rest(live, board, is_gone);
}

void check_live(struct checkup *checkup, const char *chat)
{
    struct live live = {.checkup = checkup, .scratch = &checkup->scratch, .chat = chat};
    if (!checkup->config->values[SETTING_TELEGRAM_TOKEN])
        report(checkup, PROBLEM, "live", "this check is of Telegram. Set CHATMATE_TELEGRAM_TOKEN");
    else if (!samples_draw(live.scratch, &live.samples))
        report(checkup, PROBLEM, "live", "cannot start FreeType, or memory is short");
    else
        run(&live);
}
