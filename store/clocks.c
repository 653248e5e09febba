#include "store/clocks.h"

#include "store/sql.h"

#define LIVE_CLOCKS                                                                                \
    " FROM seat s INDEXED BY live_clock CROSS JOIN game g ON g.id = s.game"                        \
    " WHERE s.is_live = 1 AND s.clock_left IS NOT NULL"

int64_t clock_left(struct store *store, int64_t game, int colour)
{
    return sql_int(store, "SELECT clock_left FROM seat WHERE game = ? AND colour = ?",
                   ARGS(INT(game), INT(colour)));
}

void clock_set_left(struct store *store, int64_t game, int colour, int64_t ms)
{
    sql_run(store, "UPDATE seat SET clock_left = ? WHERE game = ? AND colour = ?",
            ARGS(INT(ms), INT(game), INT(colour)));
}

void clock_note_move(struct store *store, const struct game *game, int64_t ms)
{
    sql_run(store, "UPDATE move SET clock_left = ? WHERE game = ? AND ply = ?",
            ARGS(INT(ms), INT(game->id), INT(game->plies)));
}

const int64_t *clocks_after_moves(struct store *store, const struct game *game)
{
    int count = 0;
    const int64_t *clocks =
        sql_list(store, "SELECT coalesce(clock_left, ?) FROM move WHERE game = ? ORDER BY ply",
                 ARGS(INT(NOT_CLOCKED), INT(game->id)), read_int, sizeof *clocks, &count);
    return count == game->plies ? clocks : NULL;
}

static void read_terms(struct row *row, void *out)
{
    struct terms *terms = out;
    *terms = (struct terms){.clock_ms = row_int(row)};
    terms->increment_ms = row_int(row);
}

const struct terms *clocks_in_chat(struct store *store, int64_t chat, int *count)
{
    return sql_list(store,
                    "SELECT g.clock_time, g.increment" LIVE_CLOCKS " AND s.chat = ? GROUP BY g.id",
                    ARGS(INT(chat)), read_terms, sizeof(struct terms), count);
}

/* A move that is taken back takes its increment with it. */
int64_t clocks_soonest_flag(struct store *store, int64_t account, int64_t least_standing_ms)
{
    return sql_int(store,
                   "SELECT coalesce(min(min(max(s.clock_left - g.increment, ?2), coalesce("
                   " (SELECT coalesce(due_at - clock, max(span, ?2)) FROM timer t"
                   " JOIN account a ON a.id = t.account WHERE t.game = g.id AND a.id = ?1),"
                   " ?3))), ?3)" LIVE_CLOCKS
                   " AND (SELECT account FROM chat WHERE id = s.chat) = ?1",
                   ARGS(INT(account), INT(least_standing_ms), INT(INT64_MAX)));
}
