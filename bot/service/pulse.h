/* bot/service/pulse.h - storing one platform's last good poll and reply times, for `stats`.
 * Both are kept in memory and written seldom, so that an idle bot leaves its disk alone. Each turn
 * calls pulse_record inside its transaction, and pulse_settle if that was committed. A zeroed
 * struct is ready. Its times are by clock_steady. */
#ifndef BOT_SERVICE_PULSE_H
#define BOT_SERVICE_PULSE_H

#include "bot/base/platform.h"
#include "store/vitals.h"

struct pulse {
    int64_t heard_at, stored_heard_at;
    int64_t times_due_at;
    bool has_recorded;
};

void pulse_record(struct pulse *pulse, const struct platform *platform,
                  const struct reply_times *times);

/* Empties `times` if they were stored. */
void pulse_settle(struct pulse *pulse, struct reply_times *times);

#endif
