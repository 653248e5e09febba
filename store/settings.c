#include "store/settings.h"

#include "store/sql.h"

const char *person_setting(struct store *store, int64_t person, const char *name)
{
    return sql_text(store, "SELECT value FROM person_setting WHERE person = ? AND name = ?",
                    ARGS(INT(person), TEXT(name)));
}

bool person_has_settings(struct store *store, int64_t person)
{
    return sql_int(store, "SELECT 1 FROM person_setting WHERE person = ?", ARGS(INT(person)));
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
