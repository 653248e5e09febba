#include "store/accounts.h"

#include "store/sql.h"

struct account account_find(struct store *store, const char *name)
{
    return (struct account){
        store, sql_int(store, "SELECT id FROM account WHERE name = ?", ARGS(TEXT(name)))};
}

struct account account_open(struct store *store, const char *name)
{
    struct account account = account_find(store, name);
    if (!account.id)
        account.id = sql_insert(store, "INSERT INTO account (name) VALUES (?)", ARGS(TEXT(name)));
    return account;
}

const char *account_get(struct account account, const char *topic, const char *key)
{
    return sql_text(account.store,
                    "SELECT value FROM account_state WHERE account = ? AND topic = ? AND key = ?",
                    ARGS(INT(account.id), TEXT(topic), TEXT(key)));
}

void account_set(struct account account, const char *topic, const char *key, const char *value)
{
    if (value)
        sql_run(account.store, "REPLACE INTO account_state VALUES (?, ?, ?, ?)",
                ARGS(INT(account.id), TEXT(topic), TEXT(key), TEXT(value)));
    else
        sql_run(account.store,
                "DELETE FROM account_state WHERE account = ? AND topic = ? AND key = ?",
                ARGS(INT(account.id), TEXT(topic), TEXT(key)));
}

static void read_entry(struct row *row, void *out)
{
    struct entry *entry = out;
    entry->key = row_text(row);
    entry->value = row_text(row);
}

struct entry_list account_list(struct account account, const char *topic)
{
    struct entry_list list;
    list.entries = sql_list(
        account.store,
        "SELECT key, value FROM account_state WHERE account = ? AND topic = ? ORDER BY key",
        ARGS(INT(account.id), TEXT(topic)), read_entry, sizeof *list.entries, &list.count);
    return list;
}

static void read_mention(struct row *row, void *out)
{
    struct mention *mention = out;
    mention->topic = row_text(row);
    mention->key = row_text(row);
}

struct mention_list account_mentions(struct account account, const char *text)
{
    struct mention_list list;
    list.mentions = sql_list(account.store,
                             "SELECT topic, key FROM account_state"
                             " WHERE account = ?1 AND (instr(key, ?2) OR instr(value, ?2))",
                             ARGS(INT(account.id), TEXT(text)), read_mention, sizeof *list.mentions,
                             &list.count);
    return list;
}

void account_clear(struct account account, const char *topic)
{
    sql_run(account.store, "DELETE FROM account_state WHERE account = ? AND topic = ?",
            ARGS(INT(account.id), TEXT(topic)));
}
