#include "bot/net/download.h"

#include "bot/base/log.h"

enum { MOST_TRIES = 3, LONGEST_WAIT_MS = 15000 };

void download_fail(struct delivery *delivery, struct recent_ids *failures, int status,
                   int64_t wait_ms)
{
    bool may_pass = status == 0 || status == 408 || status == 429 || status >= 500;
    recent_ids_mark(failures, delivery->id);
    if (may_pass && wait_ms <= LONGEST_WAIT_MS &&
        recent_ids_count(failures, delivery->id) < MOST_TRIES) {
        delivery->outcome = DELIVERY_RETRY;
        delivery->wait_ms = wait_ms;
    } else {
        log_warning("gave up downloading a file from %s (status %d)",
                    delivery->platform->traits.name, status);
        delivery->outcome = DELIVERY_REFUSED;
    }
}

void download_end(struct delivery *delivery, struct recent_ids *failures,
                  const struct http_response *response)
{
    if (response->is_too_large) {
        delivery->outcome = DELIVERY_TOO_LARGE;
    } else if (response->status == 200) {
        delivery->outcome = DELIVERY_FETCHED;
        delivery->file.bytes = scratch_copy(&delivery->scratch, response->body, response->size);
        delivery->file.size = response->size;
    } else {
        download_fail(delivery, failures, response->status, response->retry_after_ms);
    }
}
