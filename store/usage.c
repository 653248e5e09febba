#include "store/usage.h"

#include "store/sql.h"

enum { MINUTE_MS = 60000 };

static void read_usage(struct row *row, void *out)
{
    struct usage *usage = out;
    usage->since = row_int(row);
    usage->commands = (int)row_int(row);
    usage->group_replies = (int)row_int(row);
    usage->was_warned = row_int(row);
}

struct usage usage_of(struct store *store, int64_t sender, int64_t sent_at, int64_t now)
{
    struct usage usage = {.sender = sender, .since = sent_at};
    sql_one(store,
            "SELECT since, commands, group_replies, was_warned FROM usage WHERE sender = ? AND "
            "since BETWEEN ? AND ?",
            ARGS(INT(sender), INT(sent_at - MINUTE_MS + 1), INT(now)), read_usage, &usage);
    return usage;
}

void usage_save(struct store *store, const struct usage *usage)
{
    sql_run(store, "REPLACE INTO usage VALUES (?, ?, ?, ?, ?)",
            ARGS(INT(usage->sender), INT(usage->since), INT(usage->commands),
                 INT(usage->group_replies), INT(usage->was_warned)));
}
