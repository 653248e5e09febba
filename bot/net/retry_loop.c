#include "bot/net/retry_loop.h"

#include "bot/base/clock.h"
#include "bot/net/pace.h"

enum { SHORTEST_EMPTY_POLL_MS = 250 };

bool errand_begin(struct errand *errand, int64_t *wake_at)
{
    if (errand->is_running)
        return false;
    errand->is_running = clock_steady() >= errand->resume_at;
    if (errand->is_running)
        errand->began_at = clock_steady();
    else
        *wake_at = earlier(*wake_at, errand->resume_at);
    return errand->is_running;
}

void errand_end(struct errand *errand, bool went_well, int64_t least_wait_ms)
{
    errand->is_running = false;
    if (went_well)
        errand->failures = 0;
    else
        errand->resume_at =
            clock_steady() + later(least_wait_ms, backoff_after_failure(&errand->failures));
}

void errand_breathe(struct errand *errand)
{
    errand->resume_at = later(errand->resume_at, errand->began_at + SHORTEST_EMPTY_POLL_MS);
}
