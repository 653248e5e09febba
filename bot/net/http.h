/* bot/net/http.h - many HTTP requests at once, on one thread, and the loop's only sleep.
 * TLS is verified. Redirects are followed only on request.
 *     http_start(http, &(struct http_request){.url = url}, on_answer, context);
 *     http_wait(http, NULL, 0, 1000); */
#ifndef BOT_NET_HTTP_H
#define BOT_NET_HTTP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HTTP_MAX_WATCHED = 32 };

struct http;

/* One part of a multipart form; with a filename, it is a file. */
struct http_part {
    const char *name;
    const void *bytes;
    size_t size;
    const char *filename, *content_type;
};

/* Everything in it is copied. */
struct http_request {
    const char *url;
    const char *method; /* if NULL: POST with a body or parts, else GET */
    const char *bearer; /* a token for the Authorization header */
    const char *content_type;
    const void *body;
    size_t size;
    const struct http_part *parts;
    int part_count;
    int64_t timeout_ms;     /* half a minute if 0; each 100 kB to be sent adds a second */
    size_t most_bytes;      /* of the response's body; 64 MiB if 0 */
    bool follows_redirects; /* only for a request that carries no credentials */
};

/* Valid during the callback. */
struct http_response {
    int status;        /* 0 if no whole answer came */
    const char *error; /* then why not; it never holds the URL's path */
    const char *body;  /* never NULL, and followed by a NUL */
    size_t size;
    int64_t retry_after_ms; /* from the Retry-After header; else 0 */
    const char *location;   /* the whole URL of a redirect that was not followed; else NULL */
    bool may_have_arrived;  /* with a status of 0: the request went out before it failed */
    bool is_too_large;      /* it was broken off at `most_bytes`, so the status is 0 */
};

typedef void http_callback(void *context, const struct http_response *response);

/* Every request goes through `proxy`, a text for bot/net/proxy.h, unless that is NULL.
 * NULL if libcurl cannot start, or the text is not sound. */
struct http *http_open(const char *proxy);

/* Drops the requests that are still running, without calling back. */
void http_close(struct http *http);

/* `done` is called once, from a later http_wait. */
void http_start(struct http *http, const struct http_request *request, http_callback *done,
                void *context);

/* Sleeps until a request has ended, one of `watched` can be read or the time is up, though it may
 * return sooner. Runs the callbacks of the requests that ended. */
void http_wait(struct http *http, const int *watched, int count, int64_t timeout_ms);

#endif
