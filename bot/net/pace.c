#include "bot/net/pace.h"

#include "bot/base/clock.h"
#include "bot/base/random.h"

#include <assert.h>

enum { FIRST_WAIT_MS = 500, MOST_DOUBLINGS = 6 };

/* When the send that came `back` sends ago leaves the window. */
static int64_t window_end(const struct pace *pace, struct pace_rule rule, int back)
{
    assert(rule.count <= MAX_PACE_COUNT);
    if (rule.count == 0 || pace->sent < back)
        return 0;
    return pace->times[(pace->sent - back) % MAX_PACE_COUNT] + rule.window_ms;
}

int64_t pace_next(const struct pace *pace, struct pace_rule rule)
{
    return window_end(pace, rule, rule.count);
}

void pace_record(struct pace *pace, int64_t now)
{
    pace->times[pace->sent++ % MAX_PACE_COUNT] = now;
}

int64_t pace_after(const struct pace *pace, struct pace_rule rule, int sends, int64_t now)
{
    if (rule.count == 0 || sends < 1)
        return now;
    return later(now, window_end(pace, rule, rule.count - (sends - 1) % rule.count)) +
           (sends - 1) / rule.count * rule.window_ms;
}

struct pace_rule pace_share(struct pace_rule rule, int percent)
{
    return (struct pace_rule){(rule.count * percent + 99) / 100, rule.window_ms};
}

int pace_count_since(const struct pace *pace, int64_t time)
{
    int count = 0;
    while (count < earlier(pace->sent, MAX_PACE_COUNT) &&
           pace->times[(pace->sent - 1 - count) % MAX_PACE_COUNT] > time)
        count++;
    return count;
}

int64_t backoff_after_failure(int *failures)
{
    uint32_t wait = (uint32_t)FIRST_WAIT_MS << *failures;
    *failures += *failures < MOST_DOUBLINGS;
    return wait - random_below(wait / 4);
}
