#include "store/vacations.h"

#include "store/schedule.h"
#include "store/sql.h"

/* In these, ?1 is the present time. */
#define DAY "86400000"
#define COUNTS "(is_open OR began_at + (days + 365) * " DAY " > ?1)"
#define DAYS_BEGUN "max(1, min(days, (?1 - began_at + " DAY " - 1) / " DAY "))"

void vacation_open(struct store *store, int64_t person, int days, int64_t now)
{
    sql_run(store, "INSERT INTO vacation VALUES (?, ?, ?, true)",
            ARGS(INT(person), INT(now), INT(days)));
    schedule_add(store,
                 (struct appointment){DUE_VACATION_ENDS, person, vacation_end(store, person)});
}

void vacation_close(struct store *store, int64_t person, int64_t now)
{
    sql_run(store,
            "UPDATE vacation SET is_open = false, days = " DAYS_BEGUN
            " WHERE person = ?2 AND is_open",
            ARGS(INT(now), INT(person)));
    schedule_remove(store, (struct appointment){DUE_VACATION_ENDS, person, 0});
}

void vacation_abandon(struct store *store, int64_t person)
{
    vacation_close(store, person, vacation_end(store, person));
    sql_run(store,
            "UPDATE timer SET after_reply = 0 WHERE after_reply = ?"
            " AND game IN (SELECT game FROM seat WHERE person = ? AND is_live = 1)",
            ARGS(INT(INT64_MAX), INT(person)));
}

int64_t vacation_end(struct store *store, int64_t person)
{
    return sql_int(store,
                   "SELECT began_at + days * " DAY " FROM vacation WHERE person = ? AND is_open",
                   ARGS(INT(person)));
}

int vacation_days_booked(struct store *store, int64_t person, int64_t now)
{
    return (int)sql_int(store, "SELECT sum(days) FROM vacation WHERE person = ?2 AND " COUNTS,
                        ARGS(INT(now), INT(person)));
}

int vacation_days_used(struct store *store, int64_t person, int64_t now)
{
    return (int)sql_int(store,
                        "SELECT sum(iif(is_open, " DAYS_BEGUN ", days)) FROM vacation"
                        " WHERE person = ?2 AND " COUNTS,
                        ARGS(INT(now), INT(person)));
}

void vacation_hold_timer(struct store *store, int64_t game)
{
    sql_run(store,
            "UPDATE timer SET after_reply = ?, due_at = NULL, span ="
            " coalesce(due_at - (SELECT clock FROM account WHERE id = timer.account), span)"
            " WHERE game = ?",
            ARGS(INT(INT64_MAX), INT(game)));
}

void vacations_prune(struct store *store, int64_t now)
{
    sql_run(store, "DELETE FROM vacation WHERE NOT " COUNTS, ARGS(INT(now)));
}
