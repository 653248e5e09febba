#include "bot/net/retry_loop.h"

#include "bot/base/clock.h"
#include "bot/net/pace.h"

enum { SHORTEST_EMPTY_POLL_MS = 250 };

bool retry_loop_begin(struct retry_loop *loop, int64_t *wake_at)
{
    if (loop->is_running)
        return false;
    loop->is_running = clock_steady() >= loop->resume_at;
    if (loop->is_running)
        loop->began_at = clock_steady();
    else
        *wake_at = earlier(*wake_at, loop->resume_at);
    return loop->is_running;
}

void retry_loop_end(struct retry_loop *loop, bool went_well, int64_t least_wait_ms)
{
    loop->is_running = false;
    if (went_well)
        loop->failures = 0;
    else
        loop->resume_at =
            clock_steady() + later(least_wait_ms, backoff_after_failure(&loop->failures));
}

void retry_loop_breathe(struct retry_loop *loop)
{
    loop->resume_at = later(loop->resume_at, loop->began_at + SHORTEST_EMPTY_POLL_MS);
}
