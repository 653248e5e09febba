#include "store/inbox.h"

#include "store/sql.h"

#define EVENT_COLUMNS                                                                              \
    "account, kind, chat, thread, in_group, message, reply_to, press, text, is_addressed,"         \
    " sender_kind, sender_address, sender_name, sender_handle,"                                    \
    " other_kind, other_address, other_name, other_handle, file, file_name, sent_at, "             \
    "sender_language, second_kind, second_address, second_name, second_handle"

#define PROFILE(profile)                                                                           \
    INT((profile).kind), TEXT((profile).address), TEXT((profile).name), TEXT((profile).handle)

static void read_profile(struct row *row, struct profile *profile)
{
    profile->kind = (enum profile_kind)row_int(row);
    profile->address = row_text(row);
    profile->name = row_text(row);
    profile->handle = row_text(row);
}

static void read_event(struct row *row, void *out)
{
    struct event *event = out;
    event->id = row_int(row);
    event->account = row_int(row);
    event->kind = (enum event_kind)row_int(row);
    event->chat = row_text(row);
    event->thread = row_text(row);
    event->in_group = row_int(row);
    event->message = row_text(row);
    event->reply_to = row_text(row);
    event->press = row_text(row);
    event->text = row_text(row);
    event->is_addressed = row_int(row);
    read_profile(row, &event->sender);
    read_profile(row, &event->other);
    event->file = row_text(row);
    event->file_name = row_text(row);
    event->sent_at = row_int(row);
    event->sender.language = row_text(row);
    read_profile(row, &event->second);
    event->other.language = event->second.language = NULL;
}

bool inbox_first_sight(struct account account, const char *key, const char *author, int64_t now)
{
    return sql_run(account.store, "INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?)",
                   ARGS(INT(account.id), TEXT(key), INT(now), TEXT(author))) > 0;
}

const char *inbox_author(struct account account, const char *key)
{
    return sql_text(account.store, "SELECT author FROM seen WHERE account = ? AND key = ?",
                    ARGS(INT(account.id), TEXT(key)));
}

bool inbox_is_playing(struct account account, const char *chat, const char *person,
                      const char *opponent)
{
    return sql_int(account.store,
                   "SELECT 1 FROM seat own WHERE is_live = 1"
                   " AND chat = (SELECT id FROM chat WHERE account = ?1 AND address = ?2)"
                   " AND person = (SELECT id FROM person WHERE account = ?1 AND address = ?3)"
                   " AND (?4 IS NULL OR ?4 = (SELECT address FROM seat JOIN person ON id = person"
                   " WHERE game = own.game AND colour != own.colour))",
                   ARGS(INT(account.id), TEXT(chat), TEXT(person), TEXT(opponent)));
}

void inbox_add(struct store *store, const struct event *event)
{
    sql_run(
        store,
        "INSERT INTO inbox (" EVENT_COLUMNS ")"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
        " ?, ?, ?, ?)",
        ARGS(INT(event->account), INT(event->kind), TEXT(event->chat), TEXT(event->thread),
             INT(event->in_group), TEXT(event->message), TEXT(event->reply_to), TEXT(event->press),
             TEXT(event->text), INT(event->is_addressed), PROFILE(event->sender),
             PROFILE(event->other), TEXT(event->file), TEXT(event->file_name), REF(event->sent_at),
             TEXT(event->sender.language), PROFILE(event->second)));
}

bool inbox_first(struct store *store, struct event *out)
{
    return sql_one(store, "SELECT id, " EVENT_COLUMNS " FROM inbox ORDER BY id LIMIT 1", NO_ARGS,
                   read_event, out);
}

void inbox_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM inbox WHERE id = ?", ARGS(INT(id)));
}
