#include "bot/chat/dispatch/timers.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/log.h"
#include "bot/chat/club/tournament/rounds.h"
#include "bot/chat/club/vote/vote_turn.h"
#include "bot/chat/coach/daily_order.h"
#include "bot/chat/dispatch/listeners.h"
#include "bot/chat/lobby/offer.h"
#include "bot/chat/lobby/seek.h"
#include "bot/chat/operators/announce.h"
#include "bot/chat/people/vacation.h"
#include "bot/chat/play/inline_message.h"
#include "bot/chat/play/timeout.h"
#include "store/announcements.h"
#include "store/dailies.h"
#include "store/schedule.h"
#include "store/seeks.h"
#include "store/timers.h"
#include "store/vacations.h"

#include <inttypes.h>

enum { MOST_AT_ONCE = 1000 };

/* For what only the schedule holds. */
static void leave_be(__attribute__((unused)) struct store *store,
                     __attribute__((unused)) int64_t subject)
{
}

static const struct appointment_rules {
    const char *name, *subject; /* for the log; the name is one word, for the crash guard too */
    void (*keep)(struct request *request, int64_t subject);
    void (*give_up)(struct store *store, int64_t subject); /* so that it does not come up again */
} kinds[] = {
    [DUE_OFFER_LAPSES] = {"lapse", "offer", offer_lapses, challenge_remove},
    [DUE_SEEK] = {"seek", "person", seek_is_due, seek_remove},
    [DUE_VACATION_ENDS] = {"vacation", "person", vacation_ends, vacation_abandon},
    [DUE_TIME_IS_UP] = {"deadline", "game", timeout_strikes, timer_clear},
    [DUE_TURN_STALLS] = {"deadline", "game", timeout_unstall, timer_clear},
    [DUE_TURN_IS_UNSEEN] = {"nudge", "game", inline_turn_is_unseen, leave_be},
    [DUE_TOURNAMENT] = {"round", "tournament", tournament_is_due, leave_be},
    [DUE_VOTE_CLOSES] = {"vote", "game", vote_closes, leave_be},
    [DUE_VOTE_REDRAW] = {"redraw", "game", vote_redraw_is_due, leave_be},
    [DUE_ANNOUNCEMENT] = {"announcement", "account", announcement_is_due, announcement_drop_chats},
    [DUE_DAILY_PUZZLE] = {"puzzle", "daily order", daily_is_due, daily_order_remove},
};

/* Each is a step of its own, so one that is broken is dropped alone. */
static void keep(const struct venue *venue, struct appointment appointment, int64_t now)
{
    const struct appointment_rules *kind = &kinds[appointment.kind];
    struct scratch scratch = {0};
    struct request request = request_for_nobody(venue, now, &scratch);
    schedule_remove(venue->store, appointment);
    store_begin_step(venue->store);
    if (crash_guard_enter(kind->name, appointment.subject)) {
        kind->keep(&request, appointment.subject);
        listeners_tell(&request);
    } else {
        kind->give_up(venue->store, appointment.subject);
    }
    crash_guard_leave();
    scratch_free(&scratch);
    if (!store_end_step(venue->store)) {
        log_error("dropped the %s of %s %" PRId64 ": %s", kind->name, kind->subject,
                  appointment.subject, store_error(venue->store));
        kind->give_up(venue->store, appointment.subject);
    }
}

int64_t chat_next_deadline(struct store *store)
{
    struct appointment first;
    return schedule_first(store, &first) ? first.due_at : NEVER;
}

void chat_handle_deadlines(const struct venue *venue, int64_t now)
{
    struct appointment first;
    for (int kept = 0;
         kept < MOST_AT_ONCE && schedule_first(venue->store, &first) && first.due_at <= now; kept++)
        keep(venue, first, now);
}

void chat_charge_time(const struct venue *venue, int64_t account, int64_t ms, int64_t now)
{
    timers_advance(venue->store, account, ms);
    chat_handle_deadlines(venue, now);
}

void chat_tend(const struct venue *venue, int64_t now)
{
    timers_count_stalled_hour(venue->store);
    chat_handle_deadlines(venue, now);
}

void chat_clock_went_back(struct store *store)
{
    schedule_hasten(store, DUE_TOURNAMENT);
    schedule_hasten(store, DUE_ANNOUNCEMENT);
}
