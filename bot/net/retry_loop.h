/* bot/net/retry_loop.h - a call that is made again and again, one at a time, and waits after a
 * failure. A zeroed struct is due at once.
 *     if (retry_loop_begin(&polling, &platform->wake_at))
 *         http_start(...);
 *     ... and in the callback: retry_loop_end(&polling, went_well, retry_after_ms); */
#ifndef BOT_NET_RETRY_LOOP_H
#define BOT_NET_RETRY_LOOP_H

#include <stdbool.h>
#include <stdint.h>

struct retry_loop {
    bool is_running;
    int64_t began_at, resume_at;
    int failures; /* in a row; it stops counting at 6 */
};

/* True if it is due, and now counts as running. If it is waiting, lowers *wake_at to its time. */
bool retry_loop_begin(struct retry_loop *loop, int64_t *wake_at);

void retry_loop_end(struct retry_loop *loop, bool went_well, int64_t least_wait_ms);

/* After a poll that brought nothing, so that a server which answers at once is not hammered. */
void retry_loop_breathe(struct retry_loop *loop);

#endif
