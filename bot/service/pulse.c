#include "bot/service/pulse.h"

enum { IDLE_GAP_MS = 5 * 60000, BUSY_GAP_MS = 10000 };

void pulse_record(struct pulse *pulse, const struct platform *platform,
                  const struct reply_times *times)
{
    int64_t now = clock_steady();
    pulse->heard_at = later(pulse->heard_at, platform->listening.heard_at);
    bool is_poll_due = pulse->heard_at && (!pulse->stored_heard_at ||
                                           pulse->heard_at - pulse->stored_heard_at >= IDLE_GAP_MS);
    pulse->has_recorded =
        is_poll_due || (now >= pulse->times_due_at && reply_times_within(times, INT64_MAX) > 0);
    if (!pulse->has_recorded)
        return;
    if (pulse->heard_at)
        last_poll_save(platform->account.store, platform->account.id,
                       clock_wall() - (now - pulse->heard_at));
    reply_times_add(platform->account.store, times);
}

void pulse_settle(struct pulse *pulse, struct reply_times *times)
{
    if (!pulse->has_recorded)
        return;
    pulse->stored_heard_at = pulse->heard_at;
    if (reply_times_within(times, INT64_MAX) > 0)
        pulse->times_due_at = clock_steady() + BUSY_GAP_MS;
    *times = (struct reply_times){0};
}
