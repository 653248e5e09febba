#include "store/announcements.h"

#include "store/inbox.h"
#include "store/sql.h"

#define FROM_AUDIENCE                                                                              \
    " FROM chat c WHERE account = ? AND has_bot AND moved_to IS NULL AND NOT is_fleeting"          \
    " AND address NOT GLOB '" INLINE_PREFIX "*' AND (is_group OR owner IS NOT NULL"                \
    " OR EXISTS (SELECT 1 FROM person WHERE account = c.account AND address = c.address)"          \
    " OR EXISTS (SELECT 1 FROM seat WHERE chat = c.id))"

int64_t announcement_draft(struct store *store, int64_t author, const char *text)
{
    sql_run(store, "DELETE FROM announcement WHERE author = ? AND told IS NULL", ARGS(INT(author)));
    return sql_insert(store, "INSERT INTO announcement (author, text) VALUES (?, ?)",
                      ARGS(INT(author), TEXT(text)));
}

void announcement_drop_draft(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM announcement WHERE id = ? AND told IS NULL", ARGS(INT(id)));
}

bool announcement_begin(struct store *store, int64_t id)
{
    return sql_run(store, "UPDATE announcement SET told = 0 WHERE id = ? AND told IS NULL",
                   ARGS(INT(id))) > 0;
}

static void read_announcement(struct row *row, void *out)
{
    struct announcement *announcement = out;
    announcement->id = row_int(row);
    announcement->author = row_int(row);
    announcement->text = row_text(row);
    announcement->told = row_int(row);
}

struct announcement announcement_under_way(struct store *store)
{
    struct announcement announcement = {0};
    sql_one(store, "SELECT id, author, text, told FROM announcement WHERE told IS NOT NULL",
            NO_ARGS, read_announcement, &announcement);
    return announcement;
}

int64_t announcement_audience(struct store *store, int64_t account)
{
    return sql_int(store, "SELECT count(*)" FROM_AUDIENCE, ARGS(INT(account)));
}

void announcement_list_audience(struct store *store, int64_t account)
{
    sql_run(store, "INSERT INTO announcement_chat SELECT account, id" FROM_AUDIENCE,
            ARGS(INT(account)));
}

int64_t announcement_take_chat(struct store *store, int64_t account)
{
    int64_t chat = sql_int(store, "SELECT min(chat) FROM announcement_chat WHERE account = ?",
                           ARGS(INT(account)));
    sql_run(store, "DELETE FROM announcement_chat WHERE account = ? AND chat = ?",
            ARGS(INT(account), INT(chat)));
    return chat;
}

void announcement_drop_chats(struct store *store, int64_t account)
{
    sql_run(store, "DELETE FROM announcement_chat WHERE account = ?", ARGS(INT(account)));
}

void announcement_count_told(struct store *store)
{
    sql_run(store, "UPDATE announcement SET told = told + 1 WHERE told IS NOT NULL", NO_ARGS);
}

int64_t announcement_chats_left(struct store *store)
{
    return sql_int(store, "SELECT count(*) FROM announcement_chat", NO_ARGS);
}

bool announcement_waits_for(struct store *store, int64_t account)
{
    return sql_int(store, "SELECT 1 FROM announcement_chat WHERE account = ?", ARGS(INT(account)));
}

void announcement_end(struct store *store)
{
    sql_run(store, "DELETE FROM announcement_chat", NO_ARGS);
    sql_run(store, "DELETE FROM announcement WHERE told IS NOT NULL", NO_ARGS);
}
