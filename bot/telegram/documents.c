#include "bot/telegram/documents.h"

#include "bot/base/log.h"
#include "bot/net/download.h"
#include "bot/net/url.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void document_note(struct scratch *scratch, const cJSON *message, struct event *event)
{
    const cJSON *document = json_object(message, "document");
    const char *id = json_text(document, "file_id");
    if (!id || json_object(message, "animation") ||
        json_text_is(document, "mime_type", "image/gif"))
        return;
    event->file = scratch_printf(scratch, "%" PRId64 " %s", json_int(document, "file_size", 0), id);
    event->file_name = json_text(document, "file_name");
}

static void on_downloaded(void *context, const struct http_response *response)
{
    struct delivery *delivery = context;
    download_end(delivery, &((struct telegram *)delivery->platform)->failed_fetches, response);
}

static void download(struct telegram *telegram, struct delivery *delivery, const char *path)
{
    struct scratch *scratch = &delivery->scratch;
    if (path[0] == '/' || strstr(path, "../")) {
        log_warning(
            "the Bot API server offers a file by a local path, which the bot does not read");
        delivery->outcome = DELIVERY_REFUSED;
        return;
    }
    http_start(telegram->http,
               &(struct http_request){.url = scratch_printf(scratch, "%s%s", telegram->file_url,
                                                            url_escape(scratch, path, "/")),
                                      .most_bytes = LARGEST_UPLOAD},
               on_downloaded, delivery);
}

static void on_located(void *context, const struct http_response *response)
{
    struct delivery *delivery = context;
    struct telegram *telegram = (struct telegram *)delivery->platform;
    struct answer answer = telegram_answer(response);
    const char *path = json_text(answer.result, "file_path");
    if (json_int(answer.result, "file_size", 0) > LARGEST_UPLOAD || answer_says(&answer, "too big"))
        delivery->outcome = DELIVERY_TOO_LARGE;
    else if (answer.is_ok && path)
        download(telegram, delivery, path);
    else if (answer.is_logged_out)
        answer_end_delivery(&answer, delivery);
    else
        download_fail(delivery, &telegram->failed_fetches, answer.status, answer.retry_after_ms);
    cJSON_Delete(answer.root);
}

void document_fetch(struct telegram *telegram, struct delivery *delivery)
{
    char *id = NULL;
    if (strtoll(delivery->target, &id, 10) > LARGEST_UPLOAD) {
        delivery->outcome = DELIVERY_TOO_LARGE;
        return;
    }
    cJSON *parameters = cJSON_CreateObject();
    json_add_text(parameters, "file_id", id + (*id == ' '));
    telegram_call(telegram, "getFile", parameters, on_located, delivery);
}
