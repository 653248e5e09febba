#include "bot/telegram/api.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"

#include <string.h>

enum { CALL_TIMEOUT_S = 30 };

void telegram_call(struct telegram *telegram, const char *method, cJSON *parameters,
                   http_callback *done, void *context)
{
    struct scratch scratch = {0};
    const char *body = json_print(&scratch, parameters);
    http_start(telegram->http,
               &(struct http_request){
                   .url = scratch_join(&scratch, telegram->method_url, method),
                   .content_type = "application/json",
                   .body = body,
                   .size = strlen(body),
                   .timeout_ms = SECONDS(json_int(parameters, "timeout", 0) + CALL_TIMEOUT_S)},
               done, context);
    scratch_free(&scratch);
    cJSON_Delete(parameters);
}

const struct http_part *telegram_form(struct scratch *scratch, const cJSON *parameters,
                                      const struct http_part *file, int *count)
{
    struct http_part *parts =
        scratch_alloc(scratch, ((size_t)cJSON_GetArraySize(parameters) + 1) * sizeof *parts);
    *count = 0;
    const cJSON *item;
    cJSON_ArrayForEach(item, parameters) {
        const char *value = cJSON_IsString(item) ? item->valuestring : json_print(scratch, item);
        parts[(*count)++] =
            (struct http_part){.name = item->string, .bytes = value, .size = strlen(value)};
    }
    parts[(*count)++] = *file;
    return parts;
}

void telegram_upload(struct telegram *telegram, const char *method, cJSON *parameters,
                     const struct http_part *file, http_callback *done, void *context)
{
    struct scratch scratch = {0};
    int count = 0;
    const struct http_part *parts = telegram_form(&scratch, parameters, file, &count);
    http_start(telegram->http,
               &(struct http_request){.url = scratch_join(&scratch, telegram->method_url, method),
                                      .parts = parts,
                                      .part_count = count,
                                      .timeout_ms = SECONDS(CALL_TIMEOUT_S)},
               done, context);
    scratch_free(&scratch);
    cJSON_Delete(parameters);
}

void telegram_add_html(cJSON *parameters, const char *html, bool is_caption)
{
    json_add_text(parameters, is_caption ? "caption" : "text", html);
    json_add_text(parameters, "parse_mode", "HTML");
    if (!is_caption) /* a name that looks like a link gets no preview */
        cJSON_AddTrueToObject(cJSON_AddObjectToObject(parameters, "link_preview_options"),
                              "is_disabled");
}

struct answer telegram_answer(const struct http_response *response)
{
    cJSON *root = json_parse(response->body, response->size);
    struct answer answer = {.status = response->status,
                            .is_ok = response->status == 200 && json_is_true(root, "ok"),
                            .root = root,
                            .result = cJSON_GetObjectItemCaseSensitive(root, "result"),
                            .description = json_text(root, "description")};
    if (!answer.description)
        answer.description = response->error ? response->error : "the answer is not the Bot API's";
    if (answer.status == 429) {
        int64_t seconds = json_int(json_object(root, "parameters"), "retry_after", 0);
        answer.retry_after_ms =
            later(SECONDS(later(1, earlier(seconds, INT32_MAX))), response->retry_after_ms);
    }
    answer.is_logged_out =
        answer.status == 401 || (answer.status == 400 && answer_says(&answer, "logged out"));
    return answer;
}

bool answer_says(const struct answer *answer, const char *words)
{
    return strcasestr(answer->description, words);
}

/* A proxy's own 403 page says nothing about the chat, so the body must be the API's. */
bool answer_is_final(const struct answer *answer)
{
    return answer->status == 413 ||
           ((answer->status == 400 || answer->status == 403) && !answer->is_logged_out &&
            json_text(answer->root, "description"));
}

void answer_end_delivery(const struct answer *answer, struct delivery *delivery)
{
    delivery->address = json_int_text(&delivery->scratch, json_object(answer->root, "parameters"),
                                      "migrate_to_chat_id");
    if (!answer_is_final(answer)) {
        log_warning("a message to Telegram chat %s has to wait (status %d): %s", delivery->chat,
                    answer->status, answer->description);
        delivery->outcome = DELIVERY_RETRY;
        delivery->wait_ms = answer->retry_after_ms;
    } else if (delivery->address) {
        delivery->outcome = DELIVERY_CHAT_MOVED;
    } else if (answer_says(answer, "not modified")) {
        delivery->outcome = DELIVERY_SENT;
    } else if (answer->status == 403) {
        log_info("Telegram chat %s is closed to the bot: %s", delivery->chat, answer->description);
        delivery->outcome = DELIVERY_CHAT_CLOSED;
    } else {
        if (delivery->kind == REPLY_MESSAGE) /* tidying up is best effort */
            log_warning("Telegram refused a message to chat %s: %s", delivery->chat,
                        answer->description);
        delivery->outcome = DELIVERY_REFUSED;
    }
}
