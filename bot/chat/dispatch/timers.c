#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/log.h"
#include "bot/chat/dispatch/chat.h"
#include "bot/chat/lobby/challenge.h"
#include "bot/chat/play/timeout.h"
#include "store/challenges.h"

#include <inttypes.h>

/* The part of chat.h that time sets off. */

int64_t chat_next_deadline(struct store *store)
{
    int64_t lapse = challenges_next_lapse(store);
    return lapse ? lapse : NEVER;
}

void chat_handle_deadlines(const struct venue *venue, int64_t now)
{
    struct scratch scratch = {0};
    struct request request = request_for_nobody(venue, now, &scratch);
    challenges_lapse(&request);
    scratch_free(&scratch);
}

/* Each game is a step of its own, and one that is broken must not come up on every turn. */
static bool begin_on_game(struct store *store, int64_t game)
{
    store_begin_step(store);
    if (crash_guard_enter("deadline", game))
        return true;
    timer_clear(store, game);
    return false;
}

static void end_on_game(struct store *store, int64_t game, struct scratch *scratch)
{
    crash_guard_leave();
    scratch_free(scratch);
    if (!store_end_step(store)) {
        log_error("dropped the deadline of game %" PRId64 ": %s", game, store_error(store));
        timer_clear(store, game);
    }
}

void chat_charge_time(const struct venue *venue, int64_t account, int64_t ms, int64_t now)
{
    struct scratch scratch = {0};
    struct timer_list due = timers_advance(venue->store, account, ms);
    for (const struct timer *timer = due.timers; timer < due.timers + due.count; timer++) {
        struct request request = request_for_nobody(venue, now, &scratch);
        if (begin_on_game(venue->store, timer->game))
            deadline_pass(&request, *timer);
        end_on_game(venue->store, timer->game, &scratch);
    }
}

void chat_tend(const struct venue *venue, int64_t now)
{
    struct scratch scratch = {0};
    struct stall_list stalled = timers_stalled_an_hour(venue->store);
    for (const struct stall *stall = stalled.stalls; stall < stalled.stalls + stalled.count;
         stall++) {
        struct request request = request_for_nobody(venue, now, &scratch);
        if (begin_on_game(venue->store, stall->game))
            deadline_unstall(&request, *stall);
        end_on_game(venue->store, stall->game, &scratch);
    }
}
