#include "store/analysis.h"

#include "store/sql.h"

static void read_hint(struct row *row, void *out)
{
    struct hint *hint = out;
    hint->times_asked = (int)row_int(row);
    hint->move = row_text(row);
}

struct hint hint_get(struct store *store, const struct game *game)
{
    struct hint hint = {0};
    sql_one(store, "SELECT times_asked, move FROM hint WHERE game = ? AND revision = ?",
            ARGS(INT(game->id), INT(game->revision)), read_hint, &hint);
    return hint;
}

void hint_save(struct store *store, const struct game *game, struct hint hint)
{
    sql_run(store, "REPLACE INTO hint VALUES (?, ?, ?, ?)",
            ARGS(INT(game->id), INT(game->revision), INT(hint.times_asked), TEXT(hint.move)));
}

static void read_evaluation(struct row *row, void *out)
{
    struct evaluation *evaluation = out;
    evaluation->score = (int)row_int(row);
    evaluation->best = row_text(row);
    evaluation->sequel = row_text(row);
    evaluation->look = (enum look)row_int(row);
}

struct evaluation_list evaluations_of(struct store *store, int64_t game)
{
    struct evaluation_list list;
    list.plies = sql_list(
        store, "SELECT score, best, sequel, look FROM evaluation WHERE game = ? ORDER BY ply",
        ARGS(INT(game)), read_evaluation, sizeof *list.plies, &list.count);
    return list;
}

int evaluations_count(struct store *store, int64_t game)
{
    return (int)sql_int(store, "SELECT max(ply) + 1 FROM evaluation WHERE game = ?",
                        ARGS(INT(game)));
}

void evaluation_add(struct store *store, int64_t game, int ply, struct evaluation evaluation)
{
    sql_run(store,
            "INSERT INTO evaluation VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET score = excluded.score, best = excluded.best, sequel = excluded.sequel,"
            " look = excluded.look WHERE look = 1 AND excluded.look = 2",
            ARGS(INT(game), INT(ply), INT(evaluation.score), TEXT(evaluation.best),
                 TEXT(evaluation.sequel), INT(evaluation.look)));
}
