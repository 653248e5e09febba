#include "store/forgetting.h"

#include "store/games.h"
#include "store/sql.h"

static void erase_chat(struct store *store, int64_t id)
{
    const struct sql_value *chat = ARGS(INT(id));
    sql_run(store,
            "UPDATE chat SET address = 'erased ' || id, has_bot = 0, is_fleeting = 0, moved_to = "
            "NULL WHERE id = ?1 OR moved_to = ?1",
            chat);
    sql_run(store, "DELETE FROM outbox WHERE chat = ?", chat);
    sql_run(store, "DELETE FROM message WHERE chat = ?", chat);
    sql_run(store, "DELETE FROM chat_setting WHERE chat = ?", chat);
}

static void erase_private_chats(struct store *store, int64_t person)
{
    int count = 0;
    const int64_t *ids =
        sql_list(store,
                 "SELECT id FROM chat c WHERE NOT is_group"
                 " AND (id IN (SELECT chat FROM seat WHERE person = ?1)"
                 " OR (account, address) = (SELECT account, address FROM person WHERE id = ?1))"
                 " AND NOT EXISTS (SELECT 1 FROM seat WHERE chat = c.id AND person != ?1)",
                 ARGS(INT(person)), read_int, sizeof *ids, &count);
    for (int i = 0; i < count; i++)
        erase_chat(store, ids[i]);
}

void person_erase(struct store *store, int64_t person)
{
    static const char *const statements[] = {
        /* "Which game?" lists the names of opponents. */
        "DELETE FROM question WHERE game = 0 AND chat IN (SELECT other.chat FROM seat own"
        " JOIN seat other USING (game) WHERE own.person = ?)",
        "UPDATE seat SET person = NULL, rating_before = NULL, rating_after = NULL WHERE person = ?",
        "DELETE FROM person_setting WHERE person = ?",
        "DELETE FROM rating WHERE person = ?",
        "DELETE FROM puzzle_rating WHERE person = ?",
        "DELETE FROM mistake WHERE person = ?",
        "DELETE FROM attempt WHERE person = ?",
        "DELETE FROM question WHERE person = ?",
        "DELETE FROM job WHERE person = ?",
        "DELETE FROM challenge WHERE id IN (SELECT o.id FROM challenge o"
        " JOIN chat c ON c.id = coalesce(target_chat, chat) JOIN person p USING (account)"
        " WHERE p.id = ? AND (target_address = p.address"
        " OR target_handle = handle COLLATE NOCASE))",
        "DELETE FROM outbox WHERE asker = (SELECT address FROM person WHERE id = ?)",
        "UPDATE seen SET author = NULL WHERE (account, author) = (SELECT account, address FROM "
        "person WHERE id = ?)",
        "DELETE FROM person WHERE id = ?",
    };
    erase_private_chats(store, person);
    games_sent_erase(store, person, 0);
    for (size_t i = 0; i < sizeof statements / sizeof *statements; i++)
        sql_run(store, statements[i], ARGS(INT(person)));
}

void chat_make_fleeting(struct store *store, int64_t chat)
{
    sql_run(store, "UPDATE chat SET is_fleeting = 1 WHERE id = ?", ARGS(INT(chat)));
}

void chats_erase_fleeting(struct store *store)
{
    for (int64_t id; (id = sql_int(store,
                                   "SELECT id FROM chat c WHERE is_fleeting AND NOT EXISTS (SELECT "
                                   "1 FROM outbox WHERE chat = c.id)",
                                   NO_ARGS));) {
        if (sql_int(store,
                    "SELECT 1 FROM seat WHERE chat = ?1 UNION ALL SELECT 1 FROM challenge WHERE "
                    "chat = ?1"
                    " UNION ALL SELECT 1 FROM question WHERE chat = ?1",
                    ARGS(INT(id))))
            sql_run(store, "UPDATE chat SET is_fleeting = 0 WHERE id = ?", ARGS(INT(id)));
        else
            erase_chat(store, id);
    }
}
