#include "store/upkeep.h"

#include "store/sql.h"

static const int64_t day = INT64_C(24) * 60 * 60 * 1000;

void store_prune(struct store *store, int64_t now)
{
    sql_run(store, "DELETE FROM seen WHERE seen_at < ?", ARGS(INT(now - 3 * day)));
    sql_run(store, "DELETE FROM question WHERE lapses_at <= ?", ARGS(INT(now)));
    sql_run(store,
            "DELETE FROM message WHERE sent_at < ? AND NOT EXISTS"
            " (SELECT 1 FROM game WHERE id = message.game AND result IS NULL)",
            ARGS(INT(now - 30 * day)));
}
