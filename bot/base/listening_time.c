#include "bot/base/listening_time.h"

#include "bot/base/clock.h"

static int64_t since_heard(const struct listening_time *listening)
{
    int64_t gap = clock_steady() - listening->heard_at;
    return listening->heard_at && gap <= LONGEST_POLL_MS ? gap : 0;
}

void listening_time_heard(struct listening_time *listening, bool has_more)
{
    listening->unread_ms += since_heard(listening);
    listening->heard_at = clock_steady();
    listening->has_more = has_more;
    if (has_more)
        return;
    listening->counted_ms += listening->unread_ms;
    listening->unread_ms = 0;
}

void listening_time_lost(struct listening_time *listening)
{
    listening->heard_at = 0;
}

int64_t listening_time_pending_ms(const struct listening_time *listening)
{
    return listening->counted_ms + listening->unread_ms + since_heard(listening);
}

bool listening_time_is_hearing(const struct listening_time *listening)
{
    return listening->heard_at && clock_steady() - listening->heard_at <= LONGEST_POLL_MS;
}

bool listening_time_is_caught_up(const struct listening_time *listening)
{
    return listening_time_is_hearing(listening) && !listening->has_more;
}
