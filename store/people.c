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

const char *person_alias(struct store *store, int64_t id)
{
    return sql_text(store, "SELECT alias FROM person WHERE id = ?", ARGS(INT(id)));
}

void person_set_alias(struct store *store, int64_t id, const char *alias)
{
    sql_run(store,
            "UPDATE person SET alias = ?2 WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seat"
            " CROSS JOIN game ON game.id = game WHERE person = ?1 AND is_live = 1"
            " AND is_among_strangers)",
            ARGS(INT(id), TEXT(alias)));
}

static void read_person(struct row *row, void *out)
{
    struct person *person = out;
    person->id = row_int(row);
    person->address = row_text(row);
    person->name = row_text(row);
}

struct person person_with_handle(struct store *store, int64_t account, const char *handle)
{
    struct person person = {0};
    sql_one(store,
            "SELECT max(id), address, name FROM person WHERE account = ?1"
            " AND handle = ?2 COLLATE NOCASE OR account IN (SELECT id FROM account)"
            " AND address = '@' || ?2 HAVING count(*) = 1",
            ARGS(INT(account), TEXT(handle)), read_person, &person);
    return person;
}

static void read_acquaintance(struct row *row, void *out)
{
    struct acquaintance *known = out;
    read_person(row, &known->person);
    known->handle = row_text(row);
}

struct acquaintance acquaintance_of(struct store *store, int64_t id)
{
    struct acquaintance known = {0};
    sql_one(store, "SELECT id, address, name, handle FROM person WHERE id = ? AND NOT is_erased",
            ARGS(INT(id)), read_acquaintance, &known);
    return known;
}

struct acquaintance acquaintance_named(struct store *store, int64_t account, const char *name)
{
    int64_t id = person_find(store, account, name);
    if (!id && name[0] == '@')
        id = sql_int(store,
                     "SELECT max(id) FROM person WHERE handle = ? COLLATE NOCASE AND +account = ?"
                     " HAVING count(*) = 1",
                     ARGS(TEXT(name + 1), INT(account)));
    return acquaintance_of(store, id);
}

/* The highest id up to `most` of those who have played in the chat or against the rival. */
static int64_t last_known(struct store *store, int64_t most, int64_t chat, int64_t rival)
{
    return sql_int(store,
                   "SELECT max(id) FROM (SELECT max(person) AS id FROM seat"
                   " WHERE chat = ?2 AND is_live = 0 AND person <= ?1"
                   " UNION ALL SELECT max(person) FROM seat"
                   " WHERE chat = ?2 AND is_live = 1 AND person <= ?1"
                   " UNION ALL SELECT max(opponent) FROM tally WHERE person = ?3 AND opponent <= ?1"
                   " UNION ALL SELECT other.person FROM seat own CROSS JOIN seat other USING (game)"
                   " WHERE own.person = ?3 AND own.is_live = 1 AND other.person <= ?1"
                   " UNION ALL SELECT ?3 WHERE ?3 <= ?1"
                   " AND EXISTS (SELECT 1 FROM seat WHERE person = ?3))",
                   ARGS(INT(most), INT(chat), INT(rival)));
}

/* A name may be common and a chat may be huge, so the two lists take turns to skip each other on,
 * and the shorter one sets the cost. */
int64_t person_called(struct store *store, const char *name, int64_t chat, int64_t rival)
{
    static const char *const last_called[] = {
        "SELECT max(id) FROM person WHERE handle = ? COLLATE NOCASE AND id <= ?",
        "SELECT max(id) FROM person WHERE name = ? COLLATE NOCASE AND id <= ? AND NOT is_erased"};
    for (size_t i = 0; i < sizeof last_called / sizeof *last_called; i++) {
        int64_t called, known = INT64_MAX;
        while ((called = sql_int(store, last_called[i], ARGS(TEXT(name), INT(known)))))
            if ((known = last_known(store, called, chat, rival)) == called)
                return called;
    }
    return 0;
}

int64_t person_in_private(struct store *store, int64_t chat)
{
    return sql_int(
        store,
        "SELECT coalesce((SELECT person FROM seat WHERE chat = ?1 AND person IS NOT NULL"
        " ORDER BY is_live DESC LIMIT 1), (SELECT challenger FROM challenge WHERE chat = ?1),"
        " (SELECT owner FROM chat WHERE id = ?1),"
        " (SELECT p.id FROM chat c JOIN person p USING (account, address) WHERE c.id = ?1))",
        ARGS(INT(chat)));
}

int64_t private_chat_of(struct store *store, int64_t person)
{
    return sql_int(store,
                   "SELECT coalesce((SELECT c.id FROM person p JOIN chat c USING (account, address)"
                   " WHERE p.id = ?1 AND NOT is_group),"
                   " (SELECT max(id) FROM chat WHERE owner = ?1 AND NOT is_group AND has_bot),"
                   " (SELECT chat FROM seat JOIN chat c ON c.id = chat"
                   " WHERE person = ?1 AND NOT is_group AND has_bot LIMIT 1))",
                   ARGS(INT(person)));
}
