#include "store/people.h"

#include "store/sql.h"

int64_t person_find(struct store *store, int64_t account, const char *address)
{
    return sql_int(store, "SELECT id FROM person WHERE account = ? AND address = ?",
                   ARGS(INT(account), TEXT(address)));
}

int64_t person_save(struct store *store, int64_t account, const char *address, const char *name,
                    const char *handle)
{
    int64_t id = person_find(store, account, address);
    if (!id)
        return sql_insert(store,
                          "INSERT INTO person (account, address, name, handle) VALUES (?, ?, ?, ?)",
                          ARGS(INT(account), TEXT(address), TEXT(name), TEXT(handle)));
    sql_run(store,
            "UPDATE person SET name = ?1, handle = ?2 WHERE id = ?3 AND (name != ?1 OR handle IS "
            "NOT ?2)",
            ARGS(TEXT(name), TEXT(handle), INT(id)));
    return id;
}

const char *person_name(struct store *store, int64_t id)
{
    return sql_text(store, "SELECT name FROM person WHERE id = ?", ARGS(INT(id)));
}

int64_t person_with_handle(struct store *store, int64_t chat, const char *handle)
{
    return sql_int(store,
                   "SELECT id FROM seat JOIN person ON id = person WHERE chat = ? AND handle = ? "
                   "COLLATE NOCASE"
                   " ORDER BY game DESC LIMIT 1",
                   ARGS(INT(chat), TEXT(handle)));
}
