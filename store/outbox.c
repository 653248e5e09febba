#include "store/outbox.h"

#include "store/sql.h"

#define REPLY_COLUMNS                                                                              \
    "kind, chat, thread, target, news, prompt, hint, choices, board, game, challenge,"             \
    " tidying, question, file, file_name, file_type, asker, asked_at"
#define SELECT_REPLY "SELECT id, " REPLY_COLUMNS " FROM outbox "

static void read_reply(struct row *row, void *out)
{
    struct reply *reply = out;
    reply->id = row_int(row);
    reply->kind = (enum reply_kind)row_int(row);
    reply->chat = row_int(row);
    reply->thread = row_text(row);
    reply->target = row_text(row);
    reply->news = row_text(row);
    reply->prompt = row_text(row);
    reply->hint = row_text(row);
    reply->choices = row_text(row);
    reply->board = row_text(row);
    reply->game = row_int(row);
    reply->challenge = row_int(row);
    reply->tidying = (enum tidying)row_int(row);
    reply->question = row_int(row);
    reply->file.bytes = row_blob(row, &reply->file.size);
    reply->file.name = row_text(row);
    reply->file.type = row_text(row);
    reply->asker = row_text(row);
    reply->asked_at = row_int(row);
}

static void read_backlog(struct row *row, void *out)
{
    struct backlog *backlog = out;
    backlog->chat = row_int(row);
    backlog->account = row_int(row);
    backlog->newest_reply = row_int(row);
    backlog->is_group = row_int(row);
    backlog->line = (enum outbox_line)row_int(row);
}

void outbox_add(struct store *store, const struct reply *reply)
{
    sql_run(store,
            "INSERT INTO outbox (" REPLY_COLUMNS ")"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(reply->kind), INT(reply->chat), TEXT(reply->thread), TEXT(reply->target),
                 TEXT(reply->news), TEXT(reply->prompt), TEXT(reply->hint), TEXT(reply->choices),
                 TEXT(reply->board), REF(reply->game), REF(reply->challenge), INT(reply->tidying),
                 REF(reply->question), BLOB(reply->file.bytes, reply->file.size),
                 TEXT(reply->file.name), TEXT(reply->file.type), TEXT(reply->asker),
                 REF(reply->asked_at)));
}

struct backlog_list outbox_chats(struct store *store, int64_t after)
{
    struct backlog_list list = {0};
    /* Every turn asks, and setting up the sort costs more than this look. */
    if (!sql_int(store, "SELECT 1 FROM outbox WHERE id > ?", ARGS(INT(after))))
        return list;
    list.chats =
        sql_list(store,
                 "SELECT chat, account, max(o.id), is_group, line FROM outbox o NOT INDEXED"
                 " CROSS JOIN chat c ON c.id = o.chat WHERE o.id > ?"
                 " GROUP BY chat, line ORDER BY min(o.id)",
                 ARGS(INT(after)), read_backlog, sizeof *list.chats, &list.count);
    return list;
}

bool outbox_first_in(struct store *store, int64_t chat, enum outbox_line line, struct reply *out)
{
    return sql_one(store, SELECT_REPLY "WHERE chat = ? AND line = ? ORDER BY is_behind, id LIMIT 1",
                   ARGS(INT(chat), INT(line)), read_reply, out);
}

bool outbox_first(struct store *store, int64_t chat, struct reply *out)
{
    for (enum outbox_line line = 0; line < LINE_COUNT; line++)
        if (outbox_first_in(store, chat, line, out))
            return true;
    return false;
}

static void read_deletion(struct row *row, void *out)
{
    struct deletion *deletion = out;
    deletion->id = row_int(row);
    deletion->target = row_text(row);
    deletion->sent_at = row_int(row);
}

struct deletion_list outbox_deletions(struct store *store, int64_t chat, int limit)
{
    struct deletion_list list;
    list.deletions = sql_list(
        store,
        "SELECT id, target, (SELECT sent_at FROM message WHERE chat = ?1 AND address = target)"
        " FROM outbox WHERE chat = ?1 AND line = 1 AND is_behind = 1 ORDER BY id LIMIT ?2",
        ARGS(INT(chat), INT(limit)), read_deletion, sizeof *list.deletions, &list.count);
    return list;
}

void outbox_remove_deletions(struct store *store, int64_t chat, int64_t up_to)
{
    sql_run(store, "DELETE FROM outbox WHERE chat = ? AND line = 1 AND is_behind = 1 AND id <= ?",
            ARGS(INT(chat), INT(up_to)));
}

bool outbox_next_of_game(struct store *store, const struct reply *reply, struct reply *out)
{
    return sql_one(store,
                   SELECT_REPLY
                   "WHERE chat = ? AND line = 0 AND is_behind = 1 AND id > ? AND game = ?"
                   " ORDER BY id LIMIT 1",
                   ARGS(INT(reply->chat), INT(reply->id), INT(reply->game)), read_reply, out);
}

int outbox_count(struct store *store, int64_t chat, int most)
{
    return (int)sql_int(
        store, "SELECT count(*) FROM (SELECT 1 FROM outbox WHERE chat = ? AND line = 0 LIMIT ?)",
        ARGS(INT(chat), INT(most)));
}

bool outbox_holds(struct store *store, int64_t chat, int count)
{
    return outbox_count(store, chat, count) == count;
}

bool outbox_has_any_for(struct store *store, int64_t account, const char *address)
{
    return sql_int(store,
                   "SELECT 1 FROM outbox"
                   " WHERE chat = (SELECT id FROM chat WHERE account = ? AND address = ?)",
                   ARGS(INT(account), TEXT(address)));
}

void outbox_overtake(struct store *store, int64_t first, int64_t later, const char *news)
{
    outbox_remove(store, first);
    sql_run(store, "UPDATE outbox SET news = ?, is_behind = 0 WHERE id = ?",
            ARGS(TEXT(news), INT(later)));
}

void outbox_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM outbox WHERE id = ?", ARGS(INT(id)));
}

void outbox_clear(struct store *store, int64_t chat)
{
    sql_run(store, "DELETE FROM outbox WHERE chat = ?", ARGS(INT(chat)));
}

void outbox_drop_edits(struct store *store, int64_t chat, const char *target)
{
    /* A line at a time, since IN would build a temporary table at every call. */
    static const enum outbox_line lines[] = {LINE_OF_REPLIES, LINE_OF_OLD_BUTTONS};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        sql_run(store, "DELETE FROM outbox WHERE chat = ? AND line = ? AND kind = ? AND target = ?",
                ARGS(INT(chat), INT(lines[i]), INT(REPLY_NEW_CHOICES), TEXT(target)));
}
