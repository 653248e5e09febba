#include "bot/matrix/allowance.h"

#include "bot/base/clock.h"

enum {
    BURST = 10,
    REFILL_MS = 5000,
    KEPT_FOR_BOARDS = 4,
    SLACK_MS = 2500, /* answers can arrive closer together than their events were counted */
    WARY_MINUTES = 10,
};

static void spend(struct allowance *allowance, int64_t now)
{
    int64_t overdrawn_at = now + (int64_t)BURST * REFILL_MS + SLACK_MS;
    allowance->full_at = earlier(later(allowance->full_at, now) + REFILL_MS, overdrawn_at);
    allowance->is_lifted |= allowance->full_at == overdrawn_at && now >= allowance->wary_until;
}

void allowance_note(struct allowance *allowance, bool was_taken, int64_t wait_ms, int64_t now)
{
    if (was_taken)
        spend(allowance, now);
    else if (wait_ms > 0)
        *allowance = (struct allowance){.full_at = now + (int64_t)BURST * REFILL_MS,
                                        .closed_until = now + wait_ms,
                                        .wary_until = now + wait_ms + MINUTES(WARY_MINUTES)};
}

int64_t allowance_has_room_at(const struct allowance *allowance, int events, bool is_paced,
                              int64_t now)
{
    if (allowance->is_lifted || (!is_paced && now >= allowance->wary_until))
        return now;
    int64_t spare = BURST - KEPT_FOR_BOARDS - events;
    return later(now, later(allowance->closed_until, allowance->full_at - spare * REFILL_MS));
}
