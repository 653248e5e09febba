/* bot/base/platform.h - what the service asks of Telegram, Matrix and the console.
 * A platform puts events into the inbox and carries deliveries out. It knows no chess, and nothing
 * that it does may block. Each one's own struct begins with a struct platform. */
#ifndef BOT_BASE_PLATFORM_H
#define BOT_BASE_PLATFORM_H

#include "bot/base/clock.h"
#include "bot/base/listening_time.h"
#include "store/accounts.h"
#include "store/inbox.h"
#include "store/outbox.h"
#include "store/scratch.h"

enum { LARGEST_UPLOAD = 1 << 20, LONGEST_LANGUAGE_TAG = 35, TYPING_RENEWAL_MS = 4000 };

enum delivery_outcome {
    DELIVERY_PENDING,
    DELIVERY_SENT,        /* `address` names the new message, if there is one */
    DELIVERY_IS_ADMIN,    /* to an admin check; DELIVERY_REFUSED is a no */
    DELIVERY_FETCHED,     /* to a fetch: `file` has the bytes */
    DELIVERY_TOO_LARGE,   /* to a fetch: past LARGEST_UPLOAD */
    DELIVERY_RETRY,       /* after `wait_ms`; with 0 the courier chooses the wait */
    DELIVERY_REFUSED,     /* for good; the chat's later replies may still pass */
    DELIVERY_CHAT_CLOSED, /* the bot is removed or blocked */
    DELIVERY_CHAT_MOVED,  /* to `address` */
};

/* One reply on its way. It stays in place until the platform has set an outcome. */
struct delivery {
    struct platform *platform;
    struct scratch scratch; /* holds the strings here, and whatever the platform adds */

    int64_t id; /* the same on every try, across restarts too */
    enum reply_kind kind;
    const char *chat, *thread, *target;
    const char *const *targets; /* in place of `target`, for a deletion of 2 to 100 messages */
    int target_count;
    bool in_group;
    const char *text, *hint; /* in the markup of bot/base/markup.h */
    const char *choices;
    bool is_board;       /* it says how a game stands, with a picture or without */
    const char *diagram; /* the board as text; NULL if the reply has no board */
    struct {
        const void *png; /* NULL if there is none */
        size_t size;
        int width, height;
    } picture;
    struct file file; /* in place of a picture; an image/gif is to be shown, and others saved */
    const char *asker;

    int steps; /* for the platform, to count how far this try has come */

    enum delivery_outcome outcome;
    const char *address;
    int64_t wait_ms;
    bool holds_account; /* the wait is for every chat */
};

/* At most `count` messages in any `window_ms`; a count of 0 is no limit. */
struct pace_rule {
    int count;
    int64_t window_ms;
};

/* What the bot is and its commands, in one language, for a platform that can list them. */
struct menu {
    const char *language; /* such as "ru"; NULL in the one for everybody else */
    const char *description, *short_description;
    const struct menu_entry {
        const char *name, *about;
        bool in_private, in_groups;
    } * entries;
    int count;
};

struct menus {
    const struct menu *each;
    int count;
};

enum { MAX_SUGGESTION_DATA = 40 };

/* What an inline query offers: messages with one button, for its sender to post. All is markup. */
struct suggestions {
    struct suggestion {
        const char *title, *description, *text, *label, *data;
        /* A press then has the query's sender as `other`, which cannot be forged. The data must be
         * one word of at most MAX_SUGGESTION_DATA bytes. */
        bool names_sender;
    } * each;
    int count;
    const char *notice, *start_word; /* above the list, or NULL; a tap sends "/start word" */
};

enum board_form { BOARD_PICTURE, BOARD_TERMINAL, BOARD_PLAIN };

/* What can be done in one chat, and at what cost. Zeroed, it takes plain messages and no more. */
struct chat_traits {
    bool has_buttons;
    bool has_reactions;   /* for a few choices. They may never appear, and a press gets no notice */
    bool edits_in_place;  /* a message of ours can get new text and buttons */
    bool hides_captions;  /* some apps show a picture or a file without its text */
    bool deletes_cleanly; /* a deleted message leaves no stub, and costs none of the allowance */
    bool shares_allowance; /* a message to one person leaves fewer for the others */
    int messages_a_minute; /* that this chat alone may get, edits included; 0 for no such limit */
};

/* How a chat's allowance of messages stands just now. */
struct outlook {
    int64_t wait_ms; /* until all that waits for it has left */
    bool is_short;   /* so a message that can be saved should be */
};

/* What the chat may know of a platform. */
struct traits {
    const char *name, *command_prefix;
    const char *address;    /* where people can write to the bot; may be NULL */
    const char *start_link; /* with a word after it, a link that sends "/start word"; may be NULL */
    const char *inline_name; /* "@somebot", which starts an inline query; NULL without that mode */
    bool tells_language;     /* an event's sender comes with a language, as a rule */
    bool stores_people; /* it has records of its own about them, and works off TOPIC_TO_FORGET */
    /* How long a message from that person may be under way; NULL if none is ever delayed. */
    int64_t (*grace_ms)(const struct traits *traits, const char *person);
    struct chat_traits in_private, in_groups;
    int64_t announcement_gap_ms; /* between chats, so that games keep most of the allowance */

    /* Asked with `context` and a group's address. NULL if the bot hears everything everywhere. */
    bool (*hears_only_replies)(void *context, const char *group);
    void *context;
};

/* Its owner keeps it in place until the platform has called `ended`. */
struct alarm {
    void (*ended)(struct alarm *alarm, bool has_arrived);
};

struct platform_kind {
    struct pace_rule account_pace, chat_pace, group_pace; /* a group keeps to all three */
    int most_deleted_at_once;                             /* 0 if each needs a call of its own */

    /* Starts whatever is due, and sets wake_at and input. Called on every turn of the loop;
     * `is_idle` says that every event so far has been answered. */
    void (*tick)(struct platform *platform, bool is_idle);

    /* Called only while the platform is ready, with one delivery at a time for each chat. */
    void (*deliver)(struct platform *platform, struct delivery *delivery);

    /* Best effort, and apart from the queue. `text` is markup, or NULL for no notice.
     * NULL on a platform without buttons: call it through platform_answer_press. */
    void (*answer_press)(struct platform *platform, const char *press, const char *text);

    /* Likewise, but only while the platform is ready. It is called again every TYPING_RENEWAL_MS.
     * NULL on a platform that has no such notice. */
    void (*show_typing)(struct platform *platform, const char *chat, const char *thread,
                        bool is_typing);

    /* One try at sending plain text to a private chat without touching the store, ready or not.
     * NULL on a platform that has no operators. */
    void (*raise_alarm)(struct platform *platform, const char *chat, const char *text,
                        struct alarm *alarm);

    void (*close)(struct platform *platform);
};

struct platform {
    const struct platform_kind *kind;
    struct account account;
    struct traits traits;
    enum board_form board_form;
    enum { PLATFORM_STARTING, PLATFORM_READY, PLATFORM_FINISHED, PLATFORM_FAILED } state;
    int64_t wake_at; /* by clock_steady; NEVER if only a transfer or input can bring work */
    struct listening_time listening;
    int input;          /* a descriptor to watch, or -1 */
    struct file avatar; /* for an account that has none; zeroed, its profile is left alone */

    /* Set by the service. It stores nothing, and needs only the event's account, sender and text.
     */
    struct suggestions (*suggest)(const void *context, const struct event *query,
                                  struct scratch *scratch);
    const void *suggest_context;

    /* Set by the service, and asked with `suggest_context`: why the bot, whose address is
     * `self`, declines an invitation. */
    const char *(*explain_refusal)(const void *context, const char *self, const char *group,
                                   struct scratch *scratch);

    /* Set by the service. See platform_poll_ms. */
    int64_t (*time_to_flag)(const struct platform *platform);

    /* Set by the courier, unless rate limits are off. See platform_take_spare_call. */
    bool (*take_spare_call)(void *courier);
    void *courier;

    bool has_erased; /* set by the platform, to have the write-ahead log emptied */

    bool is_paced, has_waiting_replies; /* set by the courier, for what is sent apart from it */
};

/* The first `size` bytes of `tag` as a sender's language: the whole characters that fit into
 * LONGEST_LANGUAGE_TAG bytes, or NULL if there are none. */
static inline const char *platform_language(struct scratch *scratch, const char *tag, size_t size)
{
    if (size > LONGEST_LANGUAGE_TAG)
        for (size = LONGEST_LANGUAGE_TAG; size > 0 && (tag[size] & 0xc0) == 0x80;)
            size--;
    return size > 0 ? scratch_copy(scratch, tag, size) : NULL;
}

/* How long the next poll may wait: `usual_ms`, unless a flag could fall before then. */
static inline int64_t platform_poll_ms(const struct platform *platform, int64_t usual_ms)
{
    return platform->time_to_flag ? earlier(usual_ms, platform->time_to_flag(platform)) : usual_ms;
}

/* Counts one call beside the deliveries against the account's allowance; false if that is short. */
static inline bool platform_take_spare_call(struct platform *platform)
{
    return !platform->take_spare_call || platform->take_spare_call(platform->courier);
}

static inline void platform_answer_press(struct platform *platform, const char *press,
                                         const char *text)
{
    if (platform->kind->answer_press)
        platform->kind->answer_press(platform, press, text);
}

#endif
