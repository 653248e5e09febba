#include "store/messages.h"

#include "store/sql.h"

static void read_subject(struct row *row, void *out)
{
    struct subject *subject = out;
    subject->game = row_int(row);
    subject->challenge = row_int(row);
    subject->question = row_int(row);
}

/* One by one, because a statement that may write many rows costs a journal of its own. */
static void retire_boards(struct store *store, const struct reply *newer)
{
    int count;
    const char **boards =
        sql_list(store,
                 "SELECT address FROM message INDEXED BY board_by_game"
                 " WHERE game = ? AND chat = ? AND is_passing",
                 ARGS(INT(newer->game), INT(newer->chat)), read_text, sizeof *boards, &count);
    for (int i = 0; i < count; i++) {
        outbox_add(store, &(struct reply){.kind = newer->tidying == TIDY_NOW ? REPLY_DELETION
                                                                             : REPLY_NEW_CHOICES,
                                          .chat = newer->chat,
                                          .target = boards[i]});
        sql_run(store, "UPDATE message SET is_passing = 0 WHERE chat = ? AND address = ?",
                ARGS(INT(newer->chat), TEXT(boards[i])));
    }
}

void message_sent(struct store *store, const struct reply *reply, const char *address, int64_t now)
{
    outbox_remove(store, reply->id);
    if (!address || (!reply->game && !reply->challenge && !reply->question))
        return;
    if (reply->tidying == TIDY_NOW || reply->tidying == TIDY_BUTTONS_NOW)
        retire_boards(store, reply);
    bool is_passing = reply->tidying >= TIDY_BUTTONS_LATER ? reply->choices != NULL
                                                           : reply->tidying != TIDY_NOTHING;
    sql_run(store, "REPLACE INTO message VALUES (?, ?, ?, ?, ?, ?, '', ?)",
            ARGS(INT(reply->chat), TEXT(address), REF(reply->game), REF(reply->challenge),
                 INT(is_passing), INT(now), REF(reply->question)));
}

struct subject message_subject(struct store *store, int64_t chat, const char *address)
{
    struct subject subject = {0};
    sql_one(store, "SELECT game, challenge, question FROM message WHERE chat = ? AND address = ?",
            ARGS(INT(chat), TEXT(address)), read_subject, &subject);
    return subject;
}

const char *message_of_challenge(struct store *store, int64_t chat, int64_t challenge)
{
    return sql_text(store,
                    "SELECT address FROM message INDEXED BY message_by_challenge"
                    " WHERE challenge = ? AND chat = ? ORDER BY sent_at LIMIT 1",
                    ARGS(INT(challenge), INT(chat)));
}

bool message_select(struct store *store, int64_t chat, const char *address, const char *selection)
{
    return sql_run(store,
                   "UPDATE message SET selection = ?1 WHERE chat = ?2 AND address = ?3 AND "
                   "selection != ?1",
                   ARGS(TEXT(selection), INT(chat), TEXT(address))) > 0;
}
