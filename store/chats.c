#include "store/chats.h"

#include "store/inbox.h"
#include "store/outbox.h"
#include "store/sql.h"

#include <string.h>

#define SELECT_CHAT                                                                                \
    "SELECT id, account, address, is_group, has_bot, moved_to, game_last_shown FROM chat "

static void read_chat(struct row *row, void *out)
{
    struct chat *chat = out;
    chat->id = row_int(row);
    chat->account = row_int(row);
    chat->address = row_text(row);
    chat->is_group = row_int(row);
    chat->has_bot = row_int(row);
    chat->moved_to = row_int(row);
    chat->game_last_shown = row_int(row);
}

struct chat chat_get(struct store *store, int64_t id)
{
    struct chat chat = {0};
    sql_one(store, SELECT_CHAT "WHERE id = ?", ARGS(INT(id)), read_chat, &chat);
    return chat;
}

struct chat chat_open(struct store *store, int64_t account, const char *address, bool is_group)
{
    struct chat chat = {0};
    if (!sql_one(store, SELECT_CHAT "WHERE account = ? AND address = ?",
                 ARGS(INT(account), TEXT(address)), read_chat, &chat))
        return chat_get(store,
                        sql_insert(store,
                                   "INSERT INTO chat (account, address, is_group) VALUES (?, ?, ?)",
                                   ARGS(INT(account), TEXT(address), INT(is_group))));
    if (chat.is_group != is_group)
        sql_run(store, "UPDATE chat SET is_group = ? WHERE id = ?",
                ARGS(INT(is_group), INT(chat.id)));
    chat.is_group = is_group;
    return chat;
}

bool chat_is_inline(const struct chat *chat)
{
    return chat->address && strncmp(chat->address, INLINE_PREFIX, strlen(INLINE_PREFIX)) == 0;
}

void chat_hand_over(struct store *store, int64_t game, int64_t from, int64_t to)
{
    sql_run(store, "UPDATE seat SET chat = ? WHERE game = ?", ARGS(INT(to), INT(game)));
    sql_run(store, "UPDATE timer SET chat = ? WHERE game = ?", ARGS(INT(to), INT(game)));
    sql_run(store,
            "REPLACE INTO chat_setting SELECT ?, name, value FROM chat_setting WHERE chat = ?",
            ARGS(INT(to), INT(from)));
    chat_set_game_last_shown(store, to, game);
}

void chat_set_has_bot(struct store *store, int64_t id, bool has_bot)
{
    sql_run(store, "UPDATE chat SET has_bot = ? WHERE id = ?", ARGS(INT(has_bot), INT(id)));
}

void chat_set_owner(struct store *store, int64_t id, int64_t person)
{
    sql_run(store, "UPDATE chat SET owner = ?1 WHERE id = ?2 AND owner IS NOT ?1",
            ARGS(REF(person), INT(id)));
}

void chat_set_game_last_shown(struct store *store, int64_t id, int64_t game)
{
    sql_run(store,
            "UPDATE chat SET game_last_shown = ?1 WHERE id = ?2 AND game_last_shown IS NOT ?1",
            ARGS(REF(game), INT(id)));
}

void chat_move(struct store *store, int64_t from, int64_t to)
{
    const struct sql_value *both = ARGS(INT(from), INT(to));
    sql_run(store, "UPDATE chat SET moved_to = ?2 WHERE id = ?1 OR moved_to = ?1", both);
    sql_run(store, "UPDATE seat SET chat = ?2, thread = NULL WHERE chat = ?1", both);
    sql_run(store, "UPDATE challenge SET chat = ?2, thread = NULL WHERE chat = ?1", both);
    sql_run(store, "UPDATE challenge SET target_chat = ?2 WHERE target_chat = ?1", both);
    sql_run(store, "UPDATE tournament SET chat = ?2, thread = NULL WHERE chat = ?1", both);
    sql_run(store, "UPDATE seek SET chat = ?2, thread = NULL WHERE chat = ?1", both);
    sql_run(store, "UPDATE chat SET owner = (SELECT owner FROM chat WHERE id = ?1) WHERE id = ?2",
            both);
    chat_set_owner(store, from, 0);
    sql_run(store, "UPDATE timer SET chat = ?2 WHERE chat = ?1", both);
    sql_run(store, "UPDATE job SET chat = ?2, thread = NULL WHERE chat = ?1", both);
    sql_run(store,
            "UPDATE OR IGNORE chat_setting SET chat = ?2 WHERE chat = ?1"
            " AND name NOT IN ('topic', 'thread')",
            both);
    sql_run(store, "UPDATE daily_card SET chat = ?2, thread = NULL WHERE chat = ?1", both);
    sql_run(store, "UPDATE OR IGNORE daily_order SET chat = ?2, thread = NULL WHERE chat = ?1",
            both);
    sql_run(store, "DELETE FROM daily_order WHERE chat = ?", ARGS(INT(from)));
    sql_run(store, "UPDATE OR IGNORE question SET chat = ?2 WHERE chat = ?1", both);
    sql_run(store,
            "UPDATE outbox SET chat = ?2, thread = NULL, target = NULL "
            "WHERE chat = ?1 AND kind = ?3",
            ARGS(INT(from), INT(to), INT(REPLY_MESSAGE)));
    outbox_clear(store, from);
    sql_run(store, "DELETE FROM message WHERE chat = ?", ARGS(INT(from)));
}

void chat_gather_threads(struct store *store, int64_t id, const char *thread)
{
    const struct sql_value *both = ARGS(INT(id), TEXT(thread));
    sql_run(store, "UPDATE seat SET thread = ?2 WHERE chat = ?1 AND is_live = 1", both);
    sql_run(store, "UPDATE challenge SET thread = ?2 WHERE chat = ?1", both);
    sql_run(store, "UPDATE tournament SET thread = ?2 WHERE chat = ?1", both);
    sql_run(store, "UPDATE job SET thread = ?2 WHERE chat = ?1", both);
}

const char **chat_addresses(struct store *store, int64_t id, int *count)
{
    return sql_list(store, "SELECT address FROM chat WHERE id = ?1 OR moved_to = ?1", ARGS(INT(id)),
                    read_text, sizeof(const char *), count);
}
