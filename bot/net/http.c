#include "bot/net/http.h"

#include "bot/base/buffer.h"
#include "bot/base/clock.h"
#include "bot/net/proxy.h"
#include "rules/out_of_memory.h"

#include <assert.h>
#include <curl/curl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/queue.h>

enum { MAX_RESPONSE_SIZE = 64 << 20, MAX_CONNECTIONS_KEPT = 64, MAX_REDIRECTS = 5 };
enum { SLOWEST_BYTES_PER_MS = 100 };

struct transfer {
    LIST_ENTRY(transfer) link;
    CURL *easy;
    struct curl_slist *headers;
    curl_mime *form;
    struct buffer body;
    size_t most_bytes;
    bool is_too_large;
    char error[CURL_ERROR_SIZE];
    http_callback *done;
    void *context;
};

struct http {
    CURLM *multi;
    LIST_HEAD(, transfer) transfers;
    struct proxy proxy;
    struct scratch scratch;
};

struct http *http_open(const char *proxy)
{
    struct http *http = calloc(1, sizeof *http);
    if (http && curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
        http->multi = curl_multi_init();
    if (!http || !http->multi) {
        free(http);
        return NULL;
    }
    curl_multi_setopt(http->multi, CURLMOPT_MAXCONNECTS, (long)MAX_CONNECTIONS_KEPT);
    if (proxy && proxy_read(&http->scratch, proxy, &http->proxy)) {
        http_close(http);
        return NULL;
    }
    return http;
}

static void free_transfer(struct http *http, struct transfer *transfer)
{
    curl_multi_remove_handle(http->multi, transfer->easy);
    curl_easy_cleanup(transfer->easy);
    curl_mime_free(transfer->form);
    curl_slist_free_all(transfer->headers);
    buffer_free(&transfer->body);
    free(transfer);
}

void http_close(struct http *http)
{
    if (!http)
        return;
    for (struct transfer *transfer = LIST_FIRST(&http->transfers), *next; transfer;
         transfer = next) {
        next = LIST_NEXT(transfer, link);
        free_transfer(http, transfer);
    }
    curl_multi_cleanup(http->multi);
    scratch_free(&http->scratch);
    curl_global_cleanup();
    free(http);
}

static size_t receive(char *bytes, size_t size, size_t count, void *context)
{
    struct transfer *transfer = context;
    transfer->is_too_large = transfer->body.size + size * count > transfer->most_bytes;
    if (transfer->is_too_large)
        return 0;
    buffer_add_bytes(&transfer->body, bytes, size * count);
    return size * count;
}

static void set_headers(struct transfer *transfer, const struct http_request *request)
{
    struct scratch scratch = {0};
    struct curl_slist *headers = curl_slist_append(NULL, "Expect:"); /* saves a round trip */
    if (request->content_type)
        headers = curl_slist_append(
            headers, scratch_printf(&scratch, "Content-Type: %s", request->content_type));
    if (request->bearer)
        headers = curl_slist_append(
            headers, scratch_printf(&scratch, "Authorization: Bearer %s", request->bearer));
    scratch_free(&scratch);
    transfer->headers = headers;
    curl_easy_setopt(transfer->easy, CURLOPT_HTTPHEADER, headers);
}

static void set_body(struct transfer *transfer, const struct http_request *request)
{
    if (request->body) {
        curl_easy_setopt(transfer->easy, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->size);
        curl_easy_setopt(transfer->easy, CURLOPT_COPYPOSTFIELDS, request->body);
    } else if (request->part_count > 0) {
        transfer->form = curl_mime_init(transfer->easy);
        for (int i = 0; i < request->part_count; i++) {
            curl_mimepart *part = curl_mime_addpart(transfer->form);
            curl_mime_name(part, request->parts[i].name);
            curl_mime_data(part, request->parts[i].bytes, request->parts[i].size);
            curl_mime_filename(part, request->parts[i].filename);
            curl_mime_type(part, request->parts[i].content_type);
        }
        curl_easy_setopt(transfer->easy, CURLOPT_MIMEPOST, transfer->form);
    }
}

/* The login goes apart from the address, which libcurl's errors may quote. It goes as one string,
 * because only some versions of libcurl percent-decode a name and password that are set singly. */
static void set_proxy(CURL *easy, const struct proxy *proxy)
{
    curl_easy_setopt(easy, CURLOPT_PROXY, proxy->address);
    curl_easy_setopt(easy, CURLOPT_PROXYUSERPWD, proxy->login);
    curl_easy_setopt(easy, CURLOPT_NOPROXY, ""); /* whatever the environment's no_proxy says */
}

static long timeout_of(const struct http_request *request)
{
    size_t size = request->size;
    for (int i = 0; i < request->part_count; i++)
        size += request->parts[i].size;
    return (long)(request->timeout_ms ? request->timeout_ms : SECONDS(30)) +
           (long)(size / SLOWEST_BYTES_PER_MS);
}

void http_start(struct http *http, const struct http_request *request, http_callback *done,
                void *context)
{
    struct transfer *transfer = calloc(1, sizeof *transfer);
    CURL *easy = curl_easy_init();
    if (!transfer || !easy)
        out_of_memory();
    transfer->easy = easy;
    transfer->most_bytes = request->most_bytes ? request->most_bytes : MAX_RESPONSE_SIZE;
    transfer->done = done;
    transfer->context = context;
    LIST_INSERT_HEAD(&http->transfers, transfer, link);

    curl_easy_setopt(easy, CURLOPT_URL, request->url);
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, request->method);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "chatmate");
    curl_easy_setopt(easy, CURLOPT_PRIVATE, transfer);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, transfer->error);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    /* Else ending a transfer waits for its DNS look-up, however long that hangs (curl issue 8515).
     * The look-up's thread is let go instead, and cleans up after itself. */
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    /* A connection each, so that one which has silently died holds up one request only. */
    curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(easy, CURLOPT_FOLLOWLOCATION, (long)request->follows_redirects);
    curl_easy_setopt(easy, CURLOPT_MAXREDIRS, (long)MAX_REDIRECTS);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)SECONDS(15));
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, timeout_of(request));
    if (http->proxy.address)
        set_proxy(easy, &http->proxy);
    set_headers(transfer, request);
    set_body(transfer, request);
    if (curl_multi_add_handle(http->multi, easy) != CURLM_OK)
        out_of_memory();
}

static void finish(struct http *http, CURL *easy, CURLcode result)
{
    char *private = NULL, *location = NULL;
    long status = 0, bytes_sent = 0, tunnel_status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(easy, CURLINFO_PRIVATE, &private);
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(easy, CURLINFO_REQUEST_SIZE, &bytes_sent);
    curl_easy_getinfo(easy, CURLINFO_HTTP_CONNECTCODE, &tunnel_status);
    curl_easy_getinfo(easy, CURLINFO_RETRY_AFTER, &retry_after);
    curl_easy_getinfo(easy, CURLINFO_REDIRECT_URL, &location);
    struct transfer *transfer = (struct transfer *)private;
    struct http_response response = {.body = "", .is_too_large = transfer->is_too_large};
    if (transfer->is_too_large) /* libcurl calls it a failure to write */
        snprintf(transfer->error, sizeof transfer->error,
                 "the response is over the size limit of %zu bytes", transfer->most_bytes);
    if (result == CURLE_OK)
        response = (struct http_response){.status = (int)status,
                                          .body = buffer_text(&transfer->body),
                                          .size = transfer->body.size,
                                          .location = location,
                                          .retry_after_ms =
                                              SECONDS(later(0, earlier(retry_after, INT32_MAX)))};
    else
        response.error = transfer->error[0] ? transfer->error : curl_easy_strerror(result);
    /* A kept connection that turns out dead counts as sent, though a new one then fails to open.
     * So does the request for a tunnel that a proxy refuses. */
    response.may_have_arrived =
        result != CURLE_OK && bytes_sent > 0 && result != CURLE_COULDNT_CONNECT &&
        result != CURLE_COULDNT_RESOLVE_HOST && result != CURLE_SSL_CONNECT_ERROR &&
        result != CURLE_COULDNT_RESOLVE_PROXY && result != CURLE_PROXY && tunnel_status < 300;
    transfer->done(transfer->context, &response);
    LIST_REMOVE(transfer, link);
    free_transfer(http, transfer);
}

/* libcurl's own report leaves out a pipe that has been closed. */
static bool can_read_any(const int *watched, int count)
{
    struct pollfd descriptors[HTTP_MAX_WATCHED];
    for (int i = 0; i < count; i++)
        descriptors[i] = (struct pollfd){.fd = watched[i], .events = POLLIN};
    return poll(descriptors, (nfds_t)count, 0) != 0;
}

/* Returns whether any has ended. */
static bool advance_transfers(struct http *http)
{
    int left = 0;
    bool has_ended = false;
    curl_multi_perform(http->multi, &left);
    for (CURLMsg *message; (message = curl_multi_info_read(http->multi, &left));) {
        if (message->msg == CURLMSG_DONE) {
            finish(http, message->easy_handle, message->data.result);
            has_ended = true;
        }
    }
    return has_ended;
}

void http_wait(struct http *http, const int *watched, int count, int64_t timeout_ms)
{
    assert(count <= HTTP_MAX_WATCHED);
    struct curl_waitfd descriptors[HTTP_MAX_WATCHED];
    for (int i = 0; i < count; i++)
        descriptors[i] = (struct curl_waitfd){.fd = watched[i], .events = CURL_WAIT_POLLIN};
    int64_t left_ms = later(0, earlier(timeout_ms, HOURS(1))), until = clock_steady() + left_ms;
    /* A request wakes us several times on its way, and the caller has nothing to do for those. */
    do
        curl_multi_poll(http->multi, descriptors, (unsigned)count, (int)left_ms, NULL);
    while (!advance_transfers(http) && (left_ms = until - clock_steady()) > 0 &&
           !can_read_any(watched, count));
}
