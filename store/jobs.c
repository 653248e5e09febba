#include "store/jobs.h"

#include "store/sql.h"

#define JOB_COLUMNS "kind, game, revision, seed, person, chat, thread, move, ply, remind_at"

static void read_job(struct row *row, void *out)
{
    struct job *job = out;
    job->id = row_int(row);
    job->kind = (enum job_kind)row_int(row);
    job->game = row_int(row);
    job->revision = row_int(row);
    job->seed = row_int(row);
    job->person = row_int(row);
    job->chat = row_int(row);
    job->thread = row_text(row);
    job->move = row_text(row);
    job->ply = (int)row_int(row);
    job->remind_at = row_int(row);
}

bool job_is_background(enum job_kind kind)
{
    return kind == JOB_REVIEW || kind == JOB_ANIMATION;
}

void job_add(struct store *store, const struct job *job)
{
    sql_run(store,
            "INSERT INTO job (priority, " JOB_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(job_is_background(job->kind)), INT(job->kind), INT(job->game),
                 INT(job->revision), INT(job->seed), REF(job->person), INT(job->chat),
                 TEXT(job->thread), TEXT(job->move), INT(job->ply), REF(job->remind_at)));
}

bool job_get(struct store *store, int64_t id, struct job *out)
{
    return sql_one(store, "SELECT id, " JOB_COLUMNS " FROM job WHERE id = ?", ARGS(INT(id)),
                   read_job, out);
}

struct job_list jobs_waiting(struct store *store, int64_t except, int limit)
{
    struct job_list list;
    list.jobs = sql_list(store,
                         "SELECT id, " JOB_COLUMNS " FROM job WHERE person IS NOT ?"
                         " ORDER BY priority, id LIMIT ?",
                         ARGS(INT(except), INT(limit)), read_job, sizeof *list.jobs, &list.count);
    return list;
}

bool job_is_waiting_for(struct store *store, int64_t person, enum job_kind kind)
{
    return sql_int(store, "SELECT 1 FROM job WHERE person = ? AND kind = ?",
                   ARGS(INT(person), INT(kind)));
}

bool job_has_twin(struct store *store, const struct job *job)
{
    return sql_int(store,
                   "SELECT 1 FROM job WHERE person = ? AND kind = ? AND game = ? AND revision = ?",
                   ARGS(INT(job->person), INT(job->kind), INT(job->game), INT(job->revision)));
}

void job_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM job WHERE id = ?", ARGS(INT(id)));
}
