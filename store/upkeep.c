#include "store/upkeep.h"

#include "store/sql.h"

static const int64_t day = INT64_C(24) * 60 * 60 * 1000;

void store_prune(struct store *store, int64_t now)
{
    sql_run(store, "DELETE FROM seen WHERE seen_at < ?", ARGS(INT(now - 3 * day)));
    sql_run(store, "DELETE FROM usage WHERE since < ?", ARGS(INT(now - day / 24)));
    sql_run(store, "DELETE FROM hint WHERE revision != (SELECT revision FROM game WHERE id = game)",
            NO_ARGS);
    sql_run(store, "DELETE FROM question WHERE lapses_at <= ?", ARGS(INT(now)));
    sql_run(store,
            "DELETE FROM message WHERE sent_at < ? AND NOT EXISTS"
            " (SELECT 1 FROM game WHERE id = message.game AND result IS NULL)",
            ARGS(INT(now - 30 * day)));
}

bool store_scrub(struct store *store)
{
    if (!write_lock_take(&store->writing, 0))
        return false;
    sqlite3_busy_timeout(store->db, 0);
    int code = sqlite3_wal_checkpoint_v2(store->db, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(store->db, store->busy_timeout_ms);
    write_lock_release(&store->writing);
    return code == SQLITE_OK;
}
