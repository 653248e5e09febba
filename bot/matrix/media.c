#include "bot/matrix/media.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/crypto/attachment.h"
#include "bot/matrix/crypto/megolm_in.h"
#include "bot/net/download.h"
#include "bot/net/url.h"

#include <string.h>

#define ALPHANUMERIC "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum { MOST_REDIRECTS = 3 };

/* One try of a fetch. It lives in the delivery's scratch. */
struct fetch {
    struct delivery *delivery;
    const cJSON *key;  /* the message's "file", if it is encrypted */
    const char *media; /* "server/id" */
    bool may_fall_back;
    int redirects;
};

/* NULL unless it is an m.file. */
static const cJSON *describe(struct scratch *scratch, const cJSON *content)
{
    if (!json_text_is(content, "msgtype", "m.file"))
        return NULL;
    return json_build(scratch, "{'size':%d,'url':%s,'file':%j}",
                      json_int(json_object(content, "info"), "size", 0), json_text(content, "url"),
                      json_object(content, "file"));
}

static const char *mark_of(struct matrix *matrix, const char *message)
{
    return pair(matrix, "file in", message);
}

void media_note(struct matrix *matrix, const cJSON *content, struct event *event)
{
    const cJSON *description = describe(matrix->scratch, content);
    const char *name = json_text(content, "filename");
    if (!description)
        return;
    event->file = json_print(matrix->scratch, description);
    event->file_name = name ? name : json_text(content, "body");
    inbox_first_sight(matrix->platform.account, mark_of(matrix, event->message), "", clock_wall());
}

void media_recall(struct matrix *matrix, const char *message, struct event *event)
{
    if (inbox_author(matrix->platform.account, mark_of(matrix, message)))
        event->file =
            json_print(matrix->scratch, json_build(matrix->scratch, "{'event':%s}", message));
}

/* "server/id"; NULL for a URI that could lead anywhere else on the homeserver. */
static const char *media_of(const char *uri)
{
    if (!uri || !text_starts_with(uri, "mxc://"))
        return NULL;
    const char *server = uri + strlen("mxc://");
    const char *slash = server + strspn(server, ALPHANUMERIC ".-:[]");
    bool is_valid = slash > server && *server != '.' && *slash == '/' && slash[1] &&
                    !slash[1 + strspn(slash + 1, ALPHANUMERIC "_-")];
    return is_valid ? server : NULL;
}

static void on_downloaded(struct matrix *matrix, const struct response *response, void *context);

static void download(struct matrix *matrix, struct fetch *fetch, const char *url)
{
    bool is_ours = text_starts_with(url, scratch_printf(matrix->scratch, "%s/", matrix->base_url));
    matrix_send(matrix,
                &(struct http_request){.url = url,
                                       .bearer = is_ours ? matrix->token : NULL,
                                       .most_bytes = LARGEST_UPLOAD},
                on_downloaded, fetch, 0);
}

static void download_under(struct matrix *matrix, struct fetch *fetch, const char *api)
{
    download(matrix, fetch,
             scratch_printf(matrix->scratch, "%s%s/download/%s", matrix->base_url, api,
                            url_escape(matrix->scratch, fetch->media, "/:")));
}

static bool may_follow(const struct matrix *matrix, const char *url)
{
    return text_starts_with(url, "https://") ||
           (text_starts_with(url, "http://") && text_starts_with(matrix->base_url, "http://"));
}

/* As against one that has the endpoint and lacks the file. */
static bool lacks_endpoint(const struct response *response)
{
    return text_equal(response->code, "M_UNRECOGNIZED") ||
           (!*response->code && (response->status == 404 || response->status == 405));
}

static void finish(struct matrix *matrix, struct fetch *fetch, const struct http_response *http)
{
    struct delivery *delivery = fetch->delivery;
    download_end(delivery, &matrix->failed_fetches, http);
    if (delivery->outcome != DELIVERY_FETCHED || !fetch->key)
        return;
    delivery->file.bytes = attachment_decrypt(&delivery->scratch, fetch->key, delivery->file.bytes,
                                              delivery->file.size);
    if (!delivery->file.bytes) {
        delivery->file.size = 0;
        delivery->outcome = DELIVERY_REFUSED;
    }
}

static void on_downloaded(struct matrix *matrix, const struct response *response, void *context)
{
    struct fetch *fetch = context;
    const struct http_response *http = response->http;
    if (!http || !matrix->token) { /* logged out, which passes */
        download_fail(fetch->delivery, &matrix->failed_fetches, 0, 0);
    } else if (http->status == 200) {
        finish(matrix, fetch, http);
    } else if (http->location && may_follow(matrix, http->location) &&
               fetch->redirects++ < MOST_REDIRECTS) {
        fetch->may_fall_back = false;
        download(matrix, fetch, http->location);
    } else if (fetch->may_fall_back && lacks_endpoint(response)) {
        fetch->may_fall_back = false;
        download_under(matrix, fetch, "/_matrix/media/v3");
    } else if (http->is_too_large || text_equal(response->code, "M_TOO_LARGE")) {
        fetch->delivery->outcome = DELIVERY_TOO_LARGE;
    } else {
        download_fail(fetch->delivery, &matrix->failed_fetches, http->status, response->wait_ms);
    }
}

static void begin(struct matrix *matrix, struct delivery *delivery, const cJSON *description)
{
    struct scratch *scratch = &delivery->scratch;
    const cJSON *key = json_object(description, "file");
    const char *media = media_of(json_text(key ? key : description, "url"));
    if (json_int(description, "size", 0) > LARGEST_UPLOAD) {
        delivery->outcome = DELIVERY_TOO_LARGE;
    } else if (!media) {
        delivery->outcome = DELIVERY_REFUSED;
    } else {
        struct fetch *fetch = scratch_alloc(scratch, sizeof *fetch);
        *fetch = (struct fetch){delivery, key, media, .may_fall_back = true};
        download_under(matrix, fetch, "/_matrix/client/v1/media");
    }
}

static void on_message(struct matrix *matrix, const struct response *response, void *context)
{
    struct delivery *delivery = context;
    const cJSON *message = response->root;
    if (!response->is_ok) {
        download_fail(delivery, &matrix->failed_fetches, response->status, response->wait_ms);
        return;
    }
    if (json_text_is(message, "type", "m.room.encrypted"))
        message = megolm_in_reread(matrix, delivery->chat, message);
    begin(matrix, delivery, describe(&delivery->scratch, json_object(message, "content")));
}

void media_fetch(struct matrix *matrix, struct delivery *delivery)
{
    const cJSON *description = json_read(&delivery->scratch, delivery->target);
    const char *message = json_text(description, "event");
    if (message)
        matrix_call(matrix, "GET",
                    scratch_printf(matrix->scratch, "/rooms/%s/event/%s",
                                   escaped(matrix, delivery->chat), escaped(matrix, message)),
                    NULL, on_message, delivery);
    else
        begin(matrix, delivery, description);
}
