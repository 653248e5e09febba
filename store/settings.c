#include "store/settings.h"

#include "store/sql.h"

const char *person_setting(struct store *store, int64_t person, const char *name)
{
    return sql_text(store, "SELECT value FROM person_setting WHERE person = ? AND name = ?",
                    ARGS(INT(person), TEXT(name)));
}

static void read_summary(struct row *row, void *out)
{
    struct person_summary *summary = out;
    summary->has_settings = row_int(row);
    summary->chosen_language = row_text(row);
    summary->seen_language = row_text(row);
}

struct person_summary person_summary_of(struct store *store, int64_t person)
{
    struct person_summary summary = {0};
    sql_one(store,
            "SELECT EXISTS (SELECT 1 FROM person_setting WHERE person = ?1),"
            " (SELECT value FROM person_setting WHERE person = ?1 AND name = 'language'), language"
            " FROM person WHERE id = ?1",
            ARGS(INT(person)), read_summary, &summary);
    return summary;
}

void person_set_setting(struct store *store, int64_t person, const char *name, const char *value)
{
    sql_run(store, "REPLACE INTO person_setting VALUES (?, ?, ?)",
            ARGS(INT(person), TEXT(name), TEXT(value)));
}

const char *chat_setting(struct store *store, int64_t chat, const char *name)
{
    return sql_text(store, "SELECT value FROM chat_setting WHERE chat = ? AND name = ?",
                    ARGS(INT(chat), TEXT(name)));
}

void chat_set_setting(struct store *store, int64_t chat, const char *name, const char *value)
{
    sql_run(store, "REPLACE INTO chat_setting VALUES (?, ?, ?)",
            ARGS(INT(chat), TEXT(name), TEXT(value)));
}
