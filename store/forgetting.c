#include "store/forgetting.h"

#include "store/games.h"
#include "store/sql.h"

/* How much one call takes on: rows that lie side by side, rows that each have pages of their own,
 * and games with all their moves. */
enum { NEIGHBOURS = 500, SCATTERED = 10, WHOLE_GAMES = 4 };

static void erase_chat(struct store *store, int64_t id)
{
    const struct sql_value *chat = ARGS(INT(id));
    sql_run(store,
            "UPDATE chat SET address = 'erased ' || id, has_bot = 0, is_fleeting = 0, moved_to = "
            "NULL WHERE id = ?1 OR moved_to = ?1",
            chat);
    sql_run(store, "DELETE FROM outbox WHERE chat = ?", chat);
    sql_run(store, "DELETE FROM chat_setting WHERE chat = ?", chat);
    sql_run(store, "UPDATE chat SET owner = NULL WHERE id = ?", chat);
    sql_run(store, "DELETE FROM seek WHERE chat = ?", chat);
    sql_run(store, "DELETE FROM daily_card WHERE chat = ?", chat);
    sql_run(store, "DELETE FROM daily_order WHERE chat = ?", chat);
    sql_run(store, "INSERT OR IGNORE INTO erased_chat VALUES (?)", chat);
}

/* The chats where person ?1 has played. It leaps from each to the next, over the seats between. */
#define WITH_USED_CHATS                                                                            \
    "WITH RECURSIVE used (id) AS (SELECT 0 UNION ALL SELECT (SELECT min(chat) FROM seat"           \
    " WHERE person = ?1 AND is_live = 0 AND chat > id) FROM used WHERE id IS NOT NULL)"

static void erase_private_chats(struct store *store, int64_t person)
{
    int count = 0;
    const int64_t *ids = sql_list(
        store,
        WITH_USED_CHATS
        " SELECT id FROM chat c WHERE NOT is_group AND id IN (SELECT id FROM used UNION ALL"
        " SELECT id FROM chat WHERE owner = ?1 UNION ALL"
        " SELECT chat.id FROM person JOIN chat USING (account, address) WHERE person.id = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM seat WHERE chat = c.id AND is_live IN (0, 1) AND person < "
        "?1"
        " UNION ALL SELECT 1 FROM seat WHERE chat = c.id AND is_live IN (0, 1) AND person > ?1)",
        ARGS(INT(person)), read_int, sizeof *ids, &count);
    for (int i = 0; i < count; i++)
        erase_chat(store, ids[i]);
}

void person_erase(struct store *store, int64_t person)
{
    static const char *const statements[] = {
        /* "Which game?" lists the names of opponents. */
        WITH_USED_CHATS
        " DELETE FROM question WHERE game = 0 AND chat IN (SELECT id FROM used"
        " UNION ALL SELECT other_chat FROM tally WHERE person = ?1 AND other_chat != chat)",
        "DELETE FROM seat WHERE game IN (SELECT id FROM game WHERE owner = ?)",
        "DELETE FROM person_setting WHERE person = ?",
        "DELETE FROM rating WHERE person = ?",
        "DELETE FROM puzzle_rating WHERE person = ?",
        "DELETE FROM question WHERE person = ?",
        "DELETE FROM seek WHERE person = ?",
        "DELETE FROM entrant WHERE person = ? AND number IS NULL",
        "UPDATE entrant SET person = NULL, rating = 0, is_withdrawn = 1 WHERE person = ?",
        "UPDATE tournament SET organiser = NULL WHERE organiser = ?",
        "DELETE FROM announcement WHERE author = ? AND told IS NULL",
        "UPDATE announcement SET author = NULL WHERE author = ?",
        "DELETE FROM vacation WHERE person = ?",
        "DELETE FROM contact WHERE person = ?1 OR other = ?1",
        "UPDATE chat SET owner = NULL WHERE owner = ?",
        "DELETE FROM job WHERE person = ?",
        "DELETE FROM exploration WHERE person = ?",
        "DELETE FROM vote WHERE person = ?",
        "UPDATE ballot SET starter = NULL WHERE starter = ?",
        "DELETE FROM daily_card WHERE chat IN (SELECT chat FROM daily_order WHERE person = ?)",
        "DELETE FROM daily_order WHERE person = ?",
        "DELETE FROM daily_entrant WHERE person = ?",
        "DELETE FROM daily_try WHERE person = ?",
        "DELETE FROM challenge WHERE id IN (SELECT o.id FROM challenge o"
        " CROSS JOIN chat c ON c.id = coalesce(target_chat, chat) JOIN person p USING (account)"
        " WHERE p.id = ? AND (p.address IN (target_address, second_address)"
        " OR handle COLLATE NOCASE IN (target_handle, second_handle)))",
        "DELETE FROM outbox WHERE asker = (SELECT address FROM person WHERE id = ?)",
        "INSERT INTO erased_person (person, address) SELECT id, address FROM person WHERE id = ?",
        ("UPDATE person SET is_erased = 1, address = 'erased ' || id, name = '', handle = NULL,"
         " alias = NULL, language = NULL WHERE id = ?"),
    };
    erase_private_chats(store, person);
    for (size_t i = 0; i < sizeof statements / sizeof *statements; i++)
        sql_run(store, statements[i], ARGS(INT(person)));
}

/* This and the erase_ functions below do their share, and return whether it was the last.
 * No index leads from an author to their events, since every event would pay for it. */
static bool clear_authorship(struct store *store, int64_t person)
{
#define UNCLEARED                                                                                  \
    " account = (SELECT account FROM person WHERE id = ?1) AND key >= (SELECT cleared_to"          \
    " FROM erased_person WHERE person = ?1 AND address IS NOT NULL)"
    const char *next =
        sql_text(store, "SELECT key FROM seen WHERE" UNCLEARED " ORDER BY key LIMIT 1 OFFSET ?2",
                 ARGS(INT(person), INT(4 * NEIGHBOURS)));
    const struct sql_value *up_to_next = ARGS(INT(person), TEXT(next));
    sql_run(store,
            "UPDATE seen SET author = NULL WHERE" UNCLEARED
            " AND key < coalesce(?2, " AFTER_ANY_TEXT
            ") AND author = (SELECT address FROM erased_person WHERE person = ?1)",
            up_to_next);
    sql_run(store,
            "UPDATE erased_person SET cleared_to = coalesce(?2, ''),"
            " address = iif(?2 IS NULL, NULL, address) WHERE person = ?1",
            up_to_next);
    return !next;
}

static bool erase_sent_games(struct store *store, int64_t person)
{
    int count = (int)sql_int(store, "SELECT count(*) FROM game WHERE owner = ?", ARGS(INT(person)));
    games_sent_erase(store, person, count > WHOLE_GAMES ? count - WHOLE_GAMES : 0);
    return count <= WHOLE_GAMES;
}

static bool erase_rows(struct store *store, int64_t person)
{
    static const struct {
        const char *sql;
        int limit;
    } shares[] = {
        {"DELETE FROM mistake WHERE person = ?1 AND (game, ply) IN"
         " (SELECT game, ply FROM mistake WHERE person = ?1 LIMIT ?2)",
         NEIGHBOURS},
        {"DELETE FROM attempt WHERE game IN (SELECT game FROM attempt WHERE person = ? LIMIT ?)",
         4 * SCATTERED},
        {"UPDATE seat SET person = NULL, rating_before = NULL, rating_after = NULL"
         " WHERE (game, colour) IN (SELECT game, colour FROM seat WHERE person = ? LIMIT ?)",
         SCATTERED},
    };
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++)
        if (sql_run(store, shares[i].sql, ARGS(INT(person), INT(shares[i].limit))) ==
            shares[i].limit)
            return false;
    return true;
}

/* If a rule of the schema forbids some of it, the nameless row stays, and play goes on. */
static void continue_with(struct store *store, int64_t person)
{
    store_begin_step(store);
    if (clear_authorship(store, person) && erase_sent_games(store, person) &&
        erase_rows(store, person))
        sql_run(store, "DELETE FROM person WHERE id = ?", ARGS(INT(person)));
    if (!store_end_step(store))
        sql_run(store, "DELETE FROM erased_person WHERE person = ?", ARGS(INT(person)));
}

static bool erase_messages(struct store *store, int64_t chat)
{
    return sql_run(store,
                   "DELETE FROM message WHERE chat = ?1 AND address IN"
                   " (SELECT address FROM message WHERE chat = ?1 LIMIT ?2)",
                   ARGS(INT(chat), INT(NEIGHBOURS))) < NEIGHBOURS;
}

void chat_make_fleeting(struct store *store, int64_t chat)
{
    sql_run(store, "UPDATE chat SET is_fleeting = 1 WHERE id = ?", ARGS(INT(chat)));
}

#define SELECT_FLEETING                                                                            \
    "SELECT id FROM chat c WHERE is_fleeting"                                                      \
    " AND NOT EXISTS (SELECT 1 FROM outbox WHERE chat = c.id)"

static void erase_fleeting_chats(struct store *store)
{
    for (int64_t id; (id = sql_int(store, SELECT_FLEETING, NO_ARGS));) {
        if (sql_int(store,
                    "SELECT 1 FROM seat WHERE chat = ?1 UNION ALL SELECT 1 FROM challenge WHERE "
                    "chat = ?1"
                    " UNION ALL SELECT 1 FROM question WHERE chat = ?1"
                    " UNION ALL SELECT 1 FROM seek WHERE chat = ?1"
                    " UNION ALL SELECT 1 FROM daily_order WHERE chat = ?1",
                    ARGS(INT(id))))
            sql_run(store, "UPDATE chat SET is_fleeting = 0 WHERE id = ?", ARGS(INT(id)));
        else
            erase_chat(store, id);
    }
}

bool forgetting_continue(struct store *store)
{
    if (!sql_int(store, /* one query, since every turn asks */
                 "SELECT person FROM erased_person UNION ALL SELECT chat FROM erased_chat"
                 " UNION ALL " SELECT_FLEETING,
                 NO_ARGS))
        return false;
    erase_fleeting_chats(store);
    int64_t chat = sql_int(store, "SELECT chat FROM erased_chat", NO_ARGS);
    if (chat && !erase_messages(store, chat))
        return true;
    sql_run(store, "DELETE FROM erased_chat WHERE chat = ?", ARGS(INT(chat)));
    int64_t person = sql_int(store, "SELECT person FROM erased_person", NO_ARGS);
    if (person)
        continue_with(store, person);
    return true;
}
