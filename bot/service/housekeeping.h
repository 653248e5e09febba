/* bot/service/housekeeping.h - what the loop does beside the games: pruning, erasing and counting
 * problems. Each turn calls housekeeping_record last in its transaction, and housekeeping_settle if
 * that was committed. A zeroed struct is ready. */
#ifndef BOT_SERVICE_HOUSEKEEPING_H
#define BOT_SERVICE_HOUSEKEEPING_H

#include "bot/chat/dispatch/timers.h"

struct housekeeping {
    int64_t prune_at;
    bool is_pruning;                /* that takes a little of each turn until it is done */
    int64_t erase_at;               /* 0 unless someone is still being erased */
    int64_t scrub_at, scrub_by;     /* both 0 while no deleted text can be in the log */
    int64_t recorded_at, stored_at; /* the wall time of this turn, and of the last committed */
    struct problems {
        int64_t warnings, errors;
    } recorded, stored;
};

void housekeeping_record(struct housekeeping *house, const struct venue *venue);

/* Deleted text lingers in the write-ahead log, so this empties that at the next lull after an
 * event, or within a minute. Returns when to call again, by clock_steady. */
int64_t housekeeping_settle(struct housekeeping *house, struct store *store, bool had_events,
                            bool is_idle);

#endif
