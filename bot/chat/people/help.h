/* bot/chat/people/help.h - /help: one screen, which leads to topics and to single commands. */
#ifndef BOT_CHAT_PEOPLE_HELP_H
#define BOT_CHAT_PEOPLE_HELP_H

#include "bot/chat/core/request.h"

enum topic {
    NO_TOPIC,
    ON_TYPING,
    ON_POSITION,
    ON_COMPUTER,
    ON_FRIENDS,
    ON_LEARNING,
    ON_RECORDS,
    ON_PREFERENCES,
    TOPIC_COUNT
};

/* A command that can be used in this chat, or at least asked about. */
struct help_entry {
    enum verb verb;
    enum topic topic;
    enum phrase about, details; /* the second may be NO_PHRASE */
    bool is_for_here, is_on_first_screen;
};

/* The action's words may name a topic. */
void help_show(struct request *request, const struct help_entry *entries, int count);

void help_on_command(struct request *request, const struct help_entry *entry);

#endif
