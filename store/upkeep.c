#include "store/upkeep.h"

#include "store/dailies.h"
#include "store/sql.h"
#include "store/vacations.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS_A_CALL = 500 };

static const int64_t day = INT64_C(24) * 60 * 60 * 1000;

/* These tables are large, and every event would pay for an index by time. So they are swept in
 * the order of their keys, which are a number and a text. */
/* clang-format off */
#define SWEEP(table, key, is_old)                                                                  \
    "SELECT " key " FROM " table " WHERE (" key ") >= (?, ?) ORDER BY 1, 2 LIMIT 1 OFFSET ?",      \
    "DELETE FROM " table " WHERE (" key ") >= (?, ?) AND (" key ") < (?, ?) AND " is_old
/* clang-format on */

static const struct {
    const char *find_end, *delete_old;
    int days;
} swept[] = {
    {SWEEP("seen", "account, key", "seen_at < ?"), 3},
    {SWEEP("message", "chat, address",
           "sent_at < ? AND NOT EXISTS"
           " (SELECT 1 FROM game WHERE id = message.game AND result IS NULL)"),
     30},
};

struct key {
    int64_t owner;
    const char *text;
};

static void read_key(struct row *row, void *out)
{
    struct key *key = out;
    key->owner = row_int(row);
    key->text = row_text(row);
}

/* False at the table's end. */
static bool sweep_on(struct store *store, struct sweep *sweep, int64_t now)
{
    struct key from = {sweep->owner, sweep->key ? sweep->key : ""}, to = {INT64_MAX, ""};
    bool has_more =
        sql_one(store, swept[sweep->table].find_end,
                ARGS(INT(from.owner), TEXT(from.text), INT(ROWS_A_CALL)), read_key, &to);
    sql_run(store, swept[sweep->table].delete_old,
            ARGS(INT(from.owner), TEXT(from.text), INT(to.owner), TEXT(to.text),
                 INT(now - swept[sweep->table].days * day)));
    free(sweep->key);
    sweep->owner = has_more ? to.owner : 0;
    sweep->key = has_more ? strdup(to.text) : NULL;
    return has_more;
}

bool store_prune(struct store *store, int64_t now)
{
    struct sweep *sweep = &store->sweep;
    for (; sweep->table < (int)(sizeof swept / sizeof *swept); sweep->table++)
        if (sweep_on(store, sweep, now))
            return true;
    sweep->table = 0;
    sql_run(store, "DELETE FROM usage WHERE since < ?", ARGS(INT(now - day / 24)));
    sql_run(store, "DELETE FROM contact_count WHERE until < ?", ARGS(INT(now)));
    sql_run(store, "DELETE FROM hint WHERE revision != (SELECT revision FROM game WHERE id = game)",
            NO_ARGS);
    vacations_prune(store, now);
    sql_run(store, "DELETE FROM exploration WHERE used_at < ?", ARGS(INT(now - 30 * day)));
    const struct sql_value *oldest_daily = ARGS(INT(now / day - DAILY_KEPT_DAYS));
    sql_run(store, "DELETE FROM daily_card WHERE day < ?", oldest_daily);
    sql_run(store, "DELETE FROM daily_try WHERE day < ?", oldest_daily);
    sql_run(store, "DELETE FROM question WHERE lapses_at <= ?", ARGS(INT(now - 3 * day)));
    return false;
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
