#include "store/explorations.h"

#include "store/sql.h"

static void read_exploration(struct row *row, void *out)
{
    struct exploration *exploration = out;
    exploration->id = row_int(row);
    exploration->person = row_int(row);
    exploration->chat = row_int(row);
    exploration->source = row_int(row);
    exploration->start_fen = row_text(row);
    exploration->game_moves = row_text(row);
    exploration->line = row_text(row);
    exploration->ply = (int)row_int(row);
    exploration->bottom = (int)row_int(row);
    exploration->typed_below = (int)row_int(row);
    exploration->is_in_mind = row_int(row);
    exploration->revision = row_int(row);
    exploration->used_at = row_int(row);
}

int64_t exploration_number(struct store *store, int64_t now)
{
    return game_lend_number(store, GAME_EXPLORED, now);
}

void exploration_save(struct store *store, const struct exploration *exploration)
{
    const struct exploration *e = exploration;
    sql_run(store, "REPLACE INTO exploration VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(e->id), INT(e->person), INT(e->chat), REF(e->source), TEXT(e->start_fen),
                 TEXT(e->game_moves), TEXT(e->line), INT(e->ply), INT(e->bottom),
                 INT(e->typed_below), INT(e->is_in_mind), INT(e->revision), INT(e->used_at)));
}

bool exploration_get(struct store *store, int64_t id, struct exploration *out)
{
    return sql_one(store, "SELECT * FROM exploration WHERE id = ?", ARGS(INT(id)), read_exploration,
                   out);
}

bool exploration_of(struct store *store, int64_t chat, int64_t person, struct exploration *out)
{
    return sql_one(store, "SELECT * FROM exploration WHERE person = ? AND chat = ?",
                   ARGS(INT(person), INT(chat)), read_exploration, out);
}

void exploration_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM exploration WHERE id = ?", ARGS(INT(id)));
}

bool is_exploration(struct store *store, int64_t id)
{
    return game_number_is_lent(store, GAME_EXPLORED, id);
}
