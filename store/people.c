#include "store/people.h"

#include "store/sql.h"

int64_t person_find(struct store *store, int64_t account, const char *address)
{
    return sql_int(store, "SELECT id FROM person WHERE account = ? AND address = ?",
                   ARGS(INT(account), TEXT(address)));
}

int64_t person_save(struct store *store, int64_t account, const char *address, const char *name)
{
    int64_t id = person_find(store, account, address);
    if (!id)
        return sql_insert(store, "INSERT INTO person (account, address, name) VALUES (?, ?, ?)",
                          ARGS(INT(account), TEXT(address), TEXT(name)));
    sql_run(store, "UPDATE person SET name = ?1 WHERE id = ?2 AND name != ?1",
            ARGS(TEXT(name), INT(id)));
    return id;
}

const char *person_name(struct store *store, int64_t id)
{
    return sql_text(store, "SELECT name FROM person WHERE id = ?", ARGS(INT(id)));
}
