#include "store/timers.h"

#include "store/messages.h"
#include "store/schedule.h"
#include "store/sql.h"

#define CLOCK "(SELECT clock FROM account WHERE id = timer.account)"

static void read_timer(struct row *row, void *out)
{
    struct timer *timer = out;
    timer->game = row_int(row);
    timer->is_last = row_int(row);
    timer->left_ms = row_int(row);
    timer->is_running = row_int(row);
    timer->hours_stopped = (int)row_int(row);
}

/* Not the outbox's highest id: an edit that has been dropped from it may still be under way. */
void timer_set(struct store *store, struct timer timer, int64_t chat)
{
    sql_run(
        store,
        "INSERT INTO timer (game, account, chat, is_last, after_reply, span)"
        " VALUES (?1, (SELECT account FROM chat WHERE id = ?2), ?2, ?3,"
        " (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'outbox'), ?4)"
        " ON CONFLICT (game) DO UPDATE SET"
        " account = excluded.account, chat = ?2, is_last = ?3, after_reply = excluded.after_reply,"
        " span = ?4, hours_stopped = 0, due_at = NULL",
        ARGS(INT(timer.game), INT(chat), INT(timer.is_last), INT(timer.left_ms)));
}

void timer_clear(struct store *store, int64_t game)
{
    sql_run(store, "DELETE FROM timer WHERE game = ?", ARGS(INT(game)));
}

struct timer timer_of(struct store *store, int64_t game)
{
    struct timer timer = {0};
    sql_one(store,
            "SELECT game, is_last, coalesce(due_at - " CLOCK ", span), due_at IS NOT NULL,"
            " hours_stopped FROM timer WHERE game = ?",
            ARGS(INT(game)), read_timer, &timer);
    return timer;
}

void timer_start(struct store *store, const struct reply *reply, int64_t lag_ms)
{
    int64_t game = reply->kind == REPLY_NEW_CHOICES && reply->choices
                       ? message_subject(store, reply->chat, reply->target).game
                       : reply->game;
    if (game)
        sql_run(store,
                "UPDATE timer SET due_at = " CLOCK " + ? + span, hours_stopped = 0"
                " WHERE game = ? AND chat = ? AND after_reply < ? AND due_at IS NULL",
                ARGS(INT(lag_ms), INT(game), INT(reply->chat), INT(reply->id)));
}

void timers_pause(struct store *store, int64_t chat)
{
    sql_run(store,
            "UPDATE timer SET span = due_at - " CLOCK
            ", due_at = NULL WHERE chat = ?1 AND due_at IS NOT NULL"
            " AND game IN (SELECT game FROM seat WHERE chat = ?1 AND is_live = 1)",
            ARGS(INT(chat)));
}

/* With no timer running there is nothing to measure, and an idle bot writes nothing. */
void timers_advance(struct store *store, int64_t account, int64_t ms)
{
    sql_run(store,
            "UPDATE account SET clock = clock + ?2 WHERE id = ?1"
            " AND EXISTS (SELECT 1 FROM timer WHERE account = ?1 AND due_at IS NOT NULL)",
            ARGS(INT(account), INT(ms)));
    int count = 0;
    const int64_t *games = sql_list(store,
                                    "SELECT game FROM timer WHERE account = ?1"
                                    " AND due_at <= (SELECT clock FROM account WHERE id = ?1)"
                                    " AND NOT (is_last AND due_at > " CLOCK " - ?2)",
                                    ARGS(INT(account), INT(ms)), read_int, sizeof *games, &count);
    for (int i = 0; i < count; i++)
        schedule_add(store, (struct appointment){DUE_TIME_IS_UP, games[i], AT_ONCE});
}

void timers_count_stalled_hour(struct store *store)
{
    sql_run(store, "UPDATE timer SET hours_stopped = hours_stopped + 1 WHERE due_at IS NULL",
            NO_ARGS);
    sql_run(store, "REPLACE INTO schedule SELECT ?, game, ? FROM timer WHERE due_at IS NULL",
            ARGS(INT(DUE_TURN_STALLS), INT(AT_ONCE)));
}
