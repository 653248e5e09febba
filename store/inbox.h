/* store/inbox.h - what has happened in the chats, in one form for every platform.
 * A platform adds events in the transaction that moves its cursor; the service removes each in the
 * transaction that acts on it. The enums' numbers are stored, so they never change. */
#ifndef STORE_INBOX_H
#define STORE_INBOX_H

#include "store/accounts.h"

/* A message that someone posted through inline mode is a group of its own, with this before its id.
 */
#define INLINE_PREFIX "inline:"

enum event_kind {
    EVENT_MESSAGE = 1,     /* `text`; a command starts with "/" and names no bot */
    EVENT_EDIT = 2,        /* `text` is the message's new text */
    EVENT_PRESS = 3,       /* `text` is the data of a button on `message`, and may be forged */
    EVENT_PERSON_LEFT = 4, /* `sender` left the chat or was put out */
    EVENT_BOT_ADDED = 5,
    EVENT_BOT_REMOVED = 6, /* from a private chat, that is its person leaving */
    EVENT_CHAT_MOVED = 7,  /* `text` is the chat's new address */
    EVENT_UNREADABLE = 8,  /* `message` could not be decrypted */
    EVENT_IS_ADMIN = 9,    /* these two answer a REPLY_ADMIN_CHECK about `sender` */
    EVENT_IS_NO_ADMIN = 10,
    EVENT_FILE_READ = 11, /* these three answer a REPLY_FETCH; here `text` is the file, as UTF-8 */
    EVENT_FILE_TOO_LARGE = 12,
    EVENT_FILE_LOST = 13,
    EVENT_FILE_READ_AS_1252 = 14,
    EVENT_HELD_BACK = 15,    /* `message` cannot be read yet, and later ones go ahead of it */
    EVENT_LATE_MESSAGE = 16, /* that message after all, as an EVENT_MESSAGE would have it */
    EVENT_UNENCRYPTED = 17,  /* `message` was refused, as plaintext in an encrypted chat */
    EVENT_VERIFICATION = 18, /* `sender` asks to compare keys with the bot */
    EVENT_FORWARD = 19,      /* a private message whose `text` is someone else's, and so no order */
};

enum profile_kind {
    PROFILE_NONE = 0,
    PROFILE_PERSON = 1,
    PROFILE_ANONYMOUS = 2, /* speaks as the group or a channel */
    PROFILE_THIS_BOT = 3,
    PROFILE_OTHER_BOT = 4,
};

/* A person who is only named may have a handle and no address. */
struct profile {
    enum profile_kind kind;
    const char *address, *name;
    const char *handle;   /* without its "@" */
    const char *language; /* a sender's, as the platform tags it: "pt-br", anything, or NULL */
};

/* Strings other than `chat` and `text` may be NULL. */
struct event {
    int64_t id, account;
    enum event_kind kind;
    int64_t sent_at; /* wall time by the platform's clock; 0 if unknown. A press has its arrival */
    const char *chat, *thread;
    bool in_group;
    const char *message, *reply_to;
    const char *press; /* the address for the answer to a press */
    const char *text;
    const char *file, *file_name; /* a document that it has or replies to; see REPLY_FETCH */
    bool is_addressed;            /* it names the bot or replies to it */
    struct profile sender;
    struct profile other;  /* whom it mentions (cut out of `text`), else whom it replies to */
    struct profile second; /* the next that it mentions, likewise, if its command takes two */
};

/* True the first time that an account sees `key`, for as long as store/upkeep.h keeps keys.
 * `author`, or any other note that is to be kept with it, may be NULL. */
bool inbox_first_sight(struct account account, const char *key, const char *author, int64_t now);

/* The author that was given with `key`; else NULL. */
const char *inbox_author(struct account account, const char *key);

/* Whether the person has a live game in the chat; with `opponent`, one against them. All three are
 * addresses. For a platform that must know whose events depend on each other's order. */
bool inbox_is_playing(struct account account, const char *chat, const char *person,
                      const char *opponent);

void inbox_add(struct store *store, const struct event *event);

/* The oldest event; false if there is none. */
bool inbox_first(struct store *store, struct event *out);

void inbox_remove(struct store *store, int64_t id);

#endif
