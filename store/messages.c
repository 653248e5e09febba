#include "store/messages.h"

#include "store/sql.h"

/* The values of is_passing. A card is the board that the next may change in place. */
enum { STAYS, PASSES, IS_CARD };

static void read_subject(struct row *row, void *out)
{
    struct subject *subject = out;
    subject->game = row_int(row);
    subject->challenge = row_int(row);
    subject->question = row_int(row);
}

/* One by one, because a statement that may write many rows costs a journal of its own. */
static void retire_boards(struct store *store, const struct reply *newer, const char *except)
{
    int count;
    const char **boards = sql_list(store,
                                   "SELECT address FROM message INDEXED BY board_by_game"
                                   " WHERE game = ? AND chat = ? AND is_passing AND address != ?",
                                   ARGS(INT(newer->game), INT(newer->chat), TEXT(except)),
                                   read_text, sizeof *boards, &count);
    for (int i = 0; i < count; i++) {
        outbox_drop_edits(store, newer->chat, boards[i]);
        outbox_add(store,
                   &(struct reply){.kind = newer->tidying == TIDY_BUTTONS_NOW ? REPLY_NEW_CHOICES
                                                                              : REPLY_DELETION,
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
    bool is_card = reply->tidying == TIDY_NOW || reply->tidying == TIDY_IN_PLACE;
    if (is_card || reply->tidying == TIDY_BUTTONS_NOW)
        retire_boards(store, reply, address);
    bool passes =
        reply->tidying == TIDY_LATER || (reply->tidying != TIDY_NOTHING && reply->choices);
    int is_passing = is_card ? IS_CARD : passes ? PASSES : STAYS;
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

const char *message_card(struct store *store, int64_t chat, int64_t game)
{
    return sql_text(store,
                    "SELECT address FROM message INDEXED BY board_by_game"
                    " WHERE game = ? AND chat = ? AND is_passing AND is_passing = ?",
                    ARGS(INT(game), INT(chat), INT(IS_CARD)));
}

void message_card_changed(struct store *store, const struct reply *reply, const char *card)
{
    outbox_remove(store, reply->id);
    outbox_drop_edits(store, reply->chat, card); /* their buttons are for the old position */
    message_select(store, reply->chat, card, "");
    retire_boards(store, reply, card);
}

void message_card_lost(struct store *store, int64_t chat, const char *card)
{
    sql_run(store, "UPDATE message SET is_passing = ? WHERE chat = ? AND address = ?",
            ARGS(INT(PASSES), INT(chat), TEXT(card)));
}
