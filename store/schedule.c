#include "store/schedule.h"

#include "store/sql.h"

static void read_appointment(struct row *row, void *out)
{
    struct appointment *appointment = out;
    appointment->kind = (enum appointment_kind)row_int(row);
    appointment->subject = row_int(row);
    appointment->due_at = row_int(row);
}

void schedule_add(struct store *store, struct appointment appointment)
{
    sql_run(store, "REPLACE INTO schedule VALUES (?, ?, ?)",
            ARGS(INT(appointment.kind), INT(appointment.subject), INT(appointment.due_at)));
}

bool schedule_first(struct store *store, struct appointment *out)
{
    return sql_one(store, "SELECT kind, subject, due_at FROM schedule ORDER BY due_at LIMIT 1",
                   NO_ARGS, read_appointment, out);
}

void schedule_hasten(struct store *store, enum appointment_kind kind)
{
    sql_run(store, "UPDATE schedule SET due_at = ? WHERE kind = ?", ARGS(INT(AT_ONCE), INT(kind)));
}

void schedule_remove(struct store *store, struct appointment appointment)
{
    sql_run(store, "DELETE FROM schedule WHERE kind = ? AND subject = ?",
            ARGS(INT(appointment.kind), INT(appointment.subject)));
}
