#include "store/bans.h"

#include "store/dailies.h"
#include "store/seeks.h"
#include "store/sql.h"
#include "store/tournaments.h"

bool ban_add(struct store *store, const char *address)
{
    return sql_run(store, "INSERT OR IGNORE INTO ban (address) VALUES (?)", ARGS(TEXT(address))) >
           0;
}

bool ban_remove(struct store *store, const char *address)
{
    return sql_run(store, "DELETE FROM ban WHERE address = ?", ARGS(TEXT(address))) > 0;
}

bool is_banned(struct store *store, const char *address)
{
    return sql_int(store, "SELECT 1 FROM ban WHERE address = ?", ARGS(TEXT(address)));
}

bool ban_take_public_notice(struct store *store, const char *address)
{
    return sql_run(store, "UPDATE ban SET was_told = 1 WHERE address = ? AND NOT was_told",
                   ARGS(TEXT(address))) > 0;
}

int bans_count(struct store *store)
{
    return (int)sql_int(store, "SELECT count(*) FROM ban", NO_ARGS);
}

const char **bans_latest(struct store *store, int limit, int *count)
{
    return sql_list(store, "SELECT address FROM ban ORDER BY id DESC LIMIT ?", ARGS(INT(limit)),
                    read_text, sizeof(const char *), count);
}

void ban_drop_plans(struct store *store, int64_t person)
{
    sql_run(store, "DELETE FROM question WHERE person = ?", ARGS(INT(person)));
    seek_remove(store, person);
    int count = 0;
    const int64_t *ids = sql_list(store, "SELECT id FROM daily_order WHERE person = ?",
                                  ARGS(INT(person)), read_int, sizeof *ids, &count);
    for (int i = 0; i < count; i++)
        daily_order_remove(store, ids[i]);
    ids = sql_list(store,
                   "SELECT t.id FROM entrant CROSS JOIN tournament t ON t.id = tournament"
                   " WHERE person = ? AND stage IN (?, ?)",
                   ARGS(INT(person), INT(TOURNAMENT_OPEN), INT(TOURNAMENT_RUNNING)), read_int,
                   sizeof *ids, &count);
    for (int i = 0; i < count; i++)
        competitor_withdraw(store, ids[i], person);
}
