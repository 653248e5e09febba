#include "store/conditionals.h"

#include "store/sql.h"

struct conditional_list conditionals_of(struct store *store, int64_t game, int colour)
{
    struct conditional_list list;
    list.lines =
        sql_list(store, "SELECT moves FROM conditional WHERE game = ? AND colour = ? ORDER BY id",
                 ARGS(INT(game), INT(colour)), read_text, sizeof *list.lines, &list.count);
    return list;
}

void conditionals_set(struct store *store, int64_t game, int colour, struct conditional_list list)
{
    sql_run(store, "DELETE FROM conditional WHERE game = ? AND colour = ?",
            ARGS(INT(game), INT(colour)));
    for (int i = 0; i < list.count; i++)
        sql_run(store, "INSERT INTO conditional (game, colour, moves) VALUES (?, ?, ?)",
                ARGS(INT(game), INT(colour), TEXT(list.lines[i])));
}
