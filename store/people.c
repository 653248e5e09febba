#include "store/people.h"

#include "store/sql.h"

int64_t person_find(struct store *store, int64_t account, const char *address)
{
    return sql_int(store, "SELECT id FROM person WHERE account = ? AND address = ?",
                   ARGS(INT(account), TEXT(address)));
}

int64_t person_save(struct store *store, int64_t account, const char *address, const char *name,
                    const char *handle, const char *language)
{
    int64_t id = person_find(store, account, address);
    if (!id)
        return sql_insert(
            store,
            "INSERT INTO person (account, address, name, handle, language) VALUES (?, ?, ?, ?, ?)",
            ARGS(INT(account), TEXT(address), TEXT(name), TEXT(handle), TEXT(language)));
    sql_run(
        store,
        "UPDATE person SET name = ?1, handle = ?2, language = coalesce(?3, language) WHERE id = ?4"
        " AND (name != ?1 OR handle IS NOT ?2 OR language IS NOT coalesce(?3, language))",
        ARGS(TEXT(name), TEXT(handle), TEXT(language), INT(id)));
    return id;
}

const char *person_name(struct store *store, int64_t id)
{
    return sql_text(store, "SELECT name FROM person WHERE id = ?", ARGS(INT(id)));
}

int64_t person_called(struct store *store, const char *name, int64_t chat, int64_t rival)
{
    return sql_int(store,
                   "SELECT id FROM person WHERE id IN (SELECT person FROM seat WHERE chat = ?2"
                   " UNION SELECT other.person FROM seat own JOIN seat other USING (game) WHERE "
                   "own.person = ?3)"
                   " AND ?1 COLLATE NOCASE IN (handle, name) ORDER BY handle = ?1 COLLATE NOCASE "
                   "DESC, id DESC LIMIT 1",
                   ARGS(TEXT(name), INT(chat), INT(rival)));
}

int64_t person_in_private(struct store *store, int64_t chat)
{
    return sql_int(
        store,
        "SELECT coalesce((SELECT person FROM seat WHERE chat = ?1 AND person IS NOT NULL"
        " ORDER BY is_live DESC LIMIT 1), (SELECT challenger FROM challenge WHERE chat = ?1))",
        ARGS(INT(chat)));
}
