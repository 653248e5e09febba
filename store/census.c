#include "store/census.h"

#include "store/library.h"
#include "store/sql.h"

static int64_t counter(struct store *store, const char *name)
{
    return sql_int(store, "SELECT value FROM counter WHERE name = ?", ARGS(TEXT(name)));
}

static int64_t count_games(struct store *store, bool are_live)
{
    return sql_int(store, "SELECT count(*) FROM game WHERE kind = 0 AND (result IS NULL) = ?",
                   ARGS(INT(are_live)));
}

struct census census_take(struct store *store)
{
    return (struct census){
        .live_games = count_games(store, true),
        .finished_games = count_games(store, false),
        .people = sql_int(store, "SELECT count(*) FROM person WHERE NOT is_erased", NO_ARGS),
        .chats =
            sql_int(store, "SELECT count(*) FROM chat WHERE has_bot AND moved_to IS NULL", NO_ARGS),
        .challenges = sql_int(store, "SELECT count(*) FROM challenge", NO_ARGS),
        .inbox = sql_int(store, "SELECT count(*) FROM inbox", NO_ARGS),
        .outbox = sql_int(store, "SELECT count(*) FROM outbox", NO_ARGS),
        .jobs = sql_int(store, "SELECT count(*) FROM job", NO_ARGS),
        .puzzles = puzzles_count(store),
        .openings = openings_count(store),
        .warnings = counter(store, "warnings"),
        .errors = counter(store, "errors")};
}

static void add(struct store *store, const char *name, int amount)
{
    if (amount > 0)
        sql_run(store,
                "INSERT INTO counter VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = value + ?2",
                ARGS(TEXT(name), INT(amount)));
}

void census_add_problems(struct store *store, int warnings, int errors)
{
    add(store, "warnings", warnings);
    add(store, "errors", errors);
}
