#include "bot/base/listening_time.h"

#include "bot/base/clock.h"

/* No long poll lasts longer, so a wider gap means that the process was stopped. */
enum { LONGEST_POLL_MS = 65000 };

static int64_t since_heard(const struct presence *presence)
{
    int64_t gap = clock_steady() - presence->heard_at;
    return presence->heard_at && gap <= LONGEST_POLL_MS ? gap : 0;
}

void presence_heard(struct presence *presence, bool has_more)
{
    presence->unread_ms += since_heard(presence);
    presence->heard_at = clock_steady();
    if (has_more)
        return;
    presence->counted_ms += presence->unread_ms;
    presence->unread_ms = 0;
}

void presence_lost(struct presence *presence)
{
    presence->heard_at = 0;
}

int64_t presence_pending_ms(const struct presence *presence)
{
    return presence->counted_ms + presence->unread_ms + since_heard(presence);
}
