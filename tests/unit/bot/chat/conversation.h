/* tests/unit/bot/chat/conversation.h - a platform for transcripts: it brings the chat its
 * events, and keeps each reply as one line of text. */
#ifndef TESTS_UNIT_BOT_CHAT_CONVERSATION_H
#define TESTS_UNIT_BOT_CHAT_CONVERSATION_H

#include "bot/chat/core/venue.h"
#include "store/inbox.h"

#include <limits.h>

enum { MAX_MESSAGES = 500 };

struct message {
    const char *chat, *text, *choices, *every_choice, *marks;
    bool is_heard;
};

extern struct conversation {
    struct scratch scratch;
    struct store *store;
    struct account account;
    struct venue venue;
    int64_t now;
    const char *chat, *place, *notice;
    struct message messages[MAX_MESSAGES]; /* the bot's; the index is the address */
    int count;
    bool is_held, has_built_in_puzzles;
    struct outlook outlook;
    const char *thread;
    const char *tags[UCHAR_MAX + 1]; /* people's languages, by their initials */
    int64_t graces[UCHAR_MAX + 1];
    const char *held_back;
} talk;

void conversation_begin(struct store *store);

void fail_at(const char *problem, const char *detail);

/* A chat that is named after a person, with a capital, is that person's private one. */
struct event event_from(const char *name, enum event_kind kind);

void empty_outbox(void);

void expect_silence(void);

void happen(struct event event);

/* The latest of the bot's messages here that holds `words` and has a button `label`, if given. */
const char *find_message(const char *words, const char *label, const char **data);

#endif
