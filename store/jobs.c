#include "store/jobs.h"

#include "store/sql.h"

static void read_job(struct row *row, void *out)
{
    struct job *job = out;
    job->id = row_int(row);
    job->game = row_int(row);
    job->revision = row_int(row);
    job->seed = row_int(row);
}

void job_add_move(struct store *store, const struct game *game, int64_t seed)
{
    sql_run(store,
            "INSERT INTO job (kind, priority, game, revision, seed) VALUES ('move', 0, ?, ?, ?)",
            ARGS(INT(game->id), INT(game->revision), INT(seed)));
}

struct job_list jobs_waiting(struct store *store, int limit)
{
    struct job_list list;
    list.jobs =
        sql_list(store, "SELECT id, game, revision, seed FROM job ORDER BY priority, id LIMIT ?",
                 ARGS(INT(limit)), read_job, sizeof *list.jobs, &list.count);
    return list;
}

void job_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM job WHERE id = ?", ARGS(INT(id)));
}
