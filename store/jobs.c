#include "store/jobs.h"

#include "store/sql.h"

#define JOB_COLUMNS                                                                                \
    "priority, kind, game, revision, seed, person, chat, thread, move, ply, remind_at, look"

static void read_job(struct row *row, void *out)
{
    struct job *job = out;
    job->id = row_int(row);
    job->is_quick = row_int(row) == LANE_QUICK;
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
    job->look = (enum look)row_int(row);
}

enum job_lane job_lane(const struct job *job)
{
    if (job->kind == JOB_REVIEW)
        return LANE_REVIEW;
    if (job->kind == JOB_ANIMATION)
        return LANE_ANIMATION;
    return job->is_quick ? LANE_QUICK : LANE_DEEP;
}

void job_add(struct store *store, const struct job *job)
{
    sql_run(store, "INSERT INTO job (" JOB_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(job_lane(job)), INT(job->kind), INT(job->game), INT(job->revision),
                 INT(job->seed), REF(job->person), INT(job->chat), TEXT(job->thread),
                 TEXT(job->move), INT(job->ply), REF(job->remind_at), INT(job->look)));
}

bool job_get(struct store *store, int64_t id, struct job *out)
{
    return sql_one(store, "SELECT id, " JOB_COLUMNS " FROM job WHERE id = ?", ARGS(INT(id)),
                   read_job, out);
}

void job_advance(struct store *store, const struct job *job)
{
    sql_run(store, "UPDATE job SET ply = ?, look = ?, remind_at = ? WHERE id = ?",
            ARGS(INT(job->ply), INT(job->look), REF(job->remind_at), INT(job->id)));
}

bool job_first(struct store *store, struct job *out)
{
    return sql_one(store, "SELECT id, " JOB_COLUMNS " FROM job ORDER BY priority, id LIMIT 1",
                   NO_ARGS, read_job, out);
}

struct job_list jobs_waiting(struct store *store, enum job_lane lane, int64_t except, int limit)
{
    struct job_list list;
    list.jobs = sql_list(
        store,
        "SELECT id, " JOB_COLUMNS " FROM job WHERE priority = ? AND person IS NOT ?"
        " ORDER BY id LIMIT ?",
        ARGS(INT(lane), INT(except), INT(limit)), read_job, sizeof *list.jobs, &list.count);
    return list;
}

int jobs_count(struct store *store, enum job_lane lane)
{
    return (int)sql_int(store, "SELECT count(*) FROM job WHERE priority = ?", ARGS(INT(lane)));
}

int job_place_of_review(struct store *store, int64_t person)
{
    return (int)sql_int(store,
                        "SELECT count(*) FROM job WHERE priority = ?1"
                        " AND id <= (SELECT id FROM job WHERE person = ?2 AND kind = ?3)",
                        ARGS(INT(LANE_REVIEW), INT(person), INT(JOB_REVIEW)));
}

bool job_is_waiting_for(struct store *store, int64_t person, enum job_kind kind)
{
    return sql_int(store, "SELECT 1 FROM job WHERE person = ? AND kind = ?",
                   ARGS(INT(person), INT(kind)));
}

bool job_has_twin(struct store *store, const struct job *job)
{
    return sql_int(store,
                   "SELECT 1 FROM job WHERE person IS ? AND kind = ? AND game = ? AND revision = ?",
                   ARGS(REF(job->person), INT(job->kind), INT(job->game), INT(job->revision)));
}

void job_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM job WHERE id = ?", ARGS(INT(id)));
}
