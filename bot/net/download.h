/* bot/net/download.h - the ends of a REPLY_FETCH that are the same on every server.
 * A fetch holds up its chat's replies, so it gets three tries and no long wait. `failures` is the
 * platform's count of them. */
#ifndef BOT_NET_DOWNLOAD_H
#define BOT_NET_DOWNLOAD_H

#include "bot/base/platform.h"
#include "bot/net/http.h"
#include "bot/net/recent_ids.h"

/* Sets the outcome from the response to a request whose `most_bytes` was LARGEST_UPLOAD. */
void download_end(struct delivery *delivery, struct recent_ids *failures,
                  const struct http_response *response);

/* Sets the outcome after any step failed with this HTTP status, which is 0 if none came. */
void download_fail(struct delivery *delivery, struct recent_ids *failures, int status,
                   int64_t wait_ms);

#endif
