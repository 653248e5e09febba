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

void telegram_upload(struct telegram *telegram, const char *method, cJSON *parameters,
                     const struct http_part *file, http_callback *done, void *context)
{
    struct scratch scratch = {0};
    struct http_part *parts =
        scratch_alloc(&scratch, ((size_t)cJSON_GetArraySize(parameters) + 1) * sizeof *parts);
    int count = 0;
    const cJSON *item;
    cJSON_ArrayForEach(item, parameters) {
        const char *value = cJSON_IsString(item) ? item->valuestring : json_print(&scratch, item);
        parts[count++] =
            (struct http_part){.name = item->string, .bytes = value, .size = strlen(value)};
    }
    parts[count++] = *file;
    http_start(telegram->http,
               &(struct http_request){.url = scratch_join(&scratch, telegram->method_url, method),
                                      .parts = parts,
                                      .part_count = count,
                                      .timeout_ms = SECONDS(CALL_TIMEOUT_S)},
               done, context);
    scratch_free(&scratch);
    cJSON_Delete(parameters);
}

struct answer telegram_answer(struct telegram *telegram, const struct http_response *response)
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
    if (answer.status == 401 && telegram->platform.state != PLATFORM_FAILED) {
        log_error(
            "Telegram refused the token (401 %s). Ask @BotFather for the current one, and set "
            "CHATMATE_TELEGRAM_TOKEN to it",
            answer.description);
        telegram->platform.state = PLATFORM_FAILED;
    }
    return answer;
}

bool answer_says(const struct answer *answer, const char *words)
{
    return strcasestr(answer->description, words);
}

/* A proxy's own 403 page says nothing about the chat, so the body must be the API's. */
bool answer_is_final(const struct answer *answer)
{
    return answer->status == 413 || ((answer->status == 400 || answer->status == 403) &&
                                     json_text(answer->root, "description"));
}
