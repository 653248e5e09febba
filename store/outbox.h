/* store/outbox.h - replies that wait to be sent, as descriptions and not as bytes.
 * A reply is added in the transaction that causes it and removed after it has been sent. A chat
 * has three lines, in each of which ids give the order. The enums' numbers are stored, so they
 * never change. */
#ifndef STORE_OUTBOX_H
#define STORE_OUTBOX_H

#include "store/store.h"

#include <stddef.h>

enum reply_kind {
    REPLY_MESSAGE = 1,     /* a new message, answering `target` if that is set */
    REPLY_NEW_CHOICES = 2, /* gives `target` these choices, or none, and any text and board */
    REPLY_DELETION = 3,    /* of `target` */

    /* An event from `asker` answers each of these. */
    REPLY_ADMIN_CHECK = 4, /* are they an admin here? The answer has `news` as its text */
    REPLY_FETCH = 5,       /* of the file `target`. The answer has `news` as its `file` */
};

struct file {
    const void *bytes; /* NULL if there is none */
    size_t size;
    const char *name, *type; /* "game.pgn", "application/x-chess-pgn" */
};

/* Keeps a chat from filling up with the old boards of a game. */
enum tidying {
    TIDY_NOTHING = 0,
    TIDY_LATER = 1,         /* this message goes when the game's next TIDY_NOW has been sent */
    TIDY_NOW = 2,           /* the earlier ones go, and later so does this */
    TIDY_BUTTONS_LATER = 3, /* the same two, where only the buttons go */
    TIDY_BUTTONS_NOW = 4,
    TIDY_IN_PLACE = 5, /* as TIDY_NOW, but it changes the last such message if there is one */
};

/* Any string may be NULL. The three texts are in the markup of bot/base/markup.h. */
struct reply {
    int64_t id;
    enum reply_kind kind;
    int64_t chat;
    const char *thread, *target;
    const char *news;    /* what happened; kept if a newer board overtakes this one */
    const char *prompt;  /* how things stand; dropped then */
    const char *hint;    /* how to be heard, for a chat where the bot does not hear everything */
    const char *choices; /* see bot/base/choices.h */
    const char *board;   /* see bot/chat/view/snapshot.h */
    int64_t game, challenge, question; /* what it is about */
    enum tidying tidying;
    struct file file;       /* in place of a board */
    const char *asker;      /* a person's address */
    int64_t asked_at;       /* wall time at which the event that it answers was handled; else 0 */
    bool picture_tells_all; /* so its text may be hidden; not stored, see bot/chat/core/post.h */
};

/* Nobody waits for the last two, so they never hold up the first. The schema sorts replies so. */
enum outbox_line { LINE_OF_REPLIES, LINE_OF_DELETIONS, LINE_OF_OLD_BUTTONS, LINE_COUNT };

/* A line with something in it. */
struct backlog {
    int64_t chat, account, newest_reply;
    bool is_group;
    enum outbox_line line;
};

struct backlog_list {
    struct backlog *chats;
    int count;
};

void outbox_add(struct store *store, const struct reply *reply);

/* The lines that have a reply with an id above `after`. */
struct backlog_list outbox_chats(struct store *store, int64_t after);

/* The first of a line, or of the chat's first line that is not empty; false if there is none. */
bool outbox_first_in(struct store *store, int64_t chat, enum outbox_line line, struct reply *out);
bool outbox_first(struct store *store, int64_t chat, struct reply *out);

struct deletion {
    int64_t id;
    const char *target;
    int64_t sent_at; /* of that message; 0 if it is not known */
};

struct deletion_list {
    struct deletion *deletions;
    int count;
};

/* The first `limit` of that line. */
struct deletion_list outbox_deletions(struct store *store, int64_t chat, int limit);
void outbox_remove_deletions(struct store *store, int64_t chat, int64_t up_to);

/* Whether anything, of any line, waits for the chat with that address or is on its way there. */
bool outbox_has_any_for(struct store *store, int64_t account, const char *address);

/* The next reply in the same chat about the same game; false if there is none. */
bool outbox_next_of_game(struct store *store, const struct reply *reply, struct reply *out);

/* How many wait in the chat's line of replies, up to `most`; whether at least `count` do. */
int outbox_count(struct store *store, int64_t chat, int most);
bool outbox_holds(struct store *store, int64_t chat, int count);

/* Removes the first of a line, and puts a later one in its place with that news. */
void outbox_overtake(struct store *store, int64_t first, int64_t later, const char *news);

void outbox_remove(struct store *store, int64_t id);

/* Removes the queued changes to a message's buttons, which a later one makes pointless. */
void outbox_drop_edits(struct store *store, int64_t chat, const char *target);

void outbox_clear(struct store *store, int64_t chat);

#endif
