/* bot/net/retry_loop.h - a call that is made again and again, one at a time, and waits after a
 * failure. A zeroed struct is due at once. if (errand_begin(&polling, &platform->wake_at))
 * http_start(...);
 *     ... and in the callback: errand_end(&polling, went_well, retry_after_ms); */
#ifndef BOT_NET_RETRY_LOOP_H
#define BOT_NET_RETRY_LOOP_H

#include <stdbool.h>
#include <stdint.h>

struct errand {
    bool is_running;
    int64_t began_at, resume_at;
    int failures; /* in a row; it stops counting at 6 */
};

/* True if it is due, and now counts as running. If it is waiting, lowers *wake_at to its time. */
bool errand_begin(struct errand *errand, int64_t *wake_at);

void errand_end(struct errand *errand, bool went_well, int64_t least_wait_ms);

/* After a poll that brought nothing, so that a server which answers at once is not hammered. */
void errand_breathe(struct errand *errand);

#endif
