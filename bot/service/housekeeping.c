#include "bot/service/housekeeping.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/log.h"
#include "bot/chat/game/puzzle_themes.h"
#include "store/census.h"
#include "store/forgetting.h"
#include "store/migration_copy.h"
#include "store/upkeep.h"

enum { SCRUB_LULL_MS = 1000, SCRUB_LIMIT_MS = 60000, ERASING_PAUSE_MS = 15 };

void housekeeping_record(struct housekeeping *house, const struct venue *venue)
{
    house->recorded_at = clock_wall();
    if (!house->stored_at || house->recorded_at < house->stored_at)
        chat_clock_went_back(venue->store);
    if (clock_steady() >= house->erase_at) /* the turns in between are left to play */
        house->erase_at = forgetting_continue(venue->store) ? clock_steady() + ERASING_PAUSE_MS : 0;
    if (clock_steady() >= house->prune_at) {
        if (house->prune_at) { /* not at the start */
            crash_guard_pardon();
            chat_tend(venue, clock_wall());
        }
        migration_copy_expire(venue->store, clock_wall());
        house->is_pruning = true;
        house->prune_at = clock_steady() + HOURS(1);
    }
    if (house->is_pruning)
        house->is_pruning =
            puzzles_catch_up_on_themes(venue->store) || store_prune(venue->store, clock_wall());
    house->recorded = (struct problems){log_count(LOG_WARNING), log_count(LOG_ERROR)};
    census_add_problems(venue->store, (int)(house->recorded.warnings - house->stored.warnings),
                        (int)(house->recorded.errors - house->stored.errors));
}

int64_t housekeeping_settle(struct housekeeping *house, struct store *store, bool had_events,
                            bool is_idle)
{
    int64_t now = clock_steady();
    house->stored = house->recorded;
    house->stored_at = house->recorded_at;
    had_events |= house->erase_at != 0;
    if (had_events && !house->scrub_by)
        house->scrub_by = now + SCRUB_LIMIT_MS;
    if (house->scrub_by && (had_events || !is_idle))
        house->scrub_at = earlier(now + SCRUB_LULL_MS, house->scrub_by);
    if (house->scrub_by && now >= house->scrub_at)
        house->scrub_at = house->scrub_by = store_scrub(store) ? 0 : now + SCRUB_LIMIT_MS;
    if (house->is_pruning)
        return now;
    if (house->erase_at)
        return house->erase_at;
    return house->scrub_by ? house->scrub_at : NEVER;
}
