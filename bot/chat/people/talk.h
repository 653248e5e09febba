/* bot/chat/people/talk.h - the only way in which words pass from one chat to another.
 * Strangers have set phrases, which each reads in their own language. Others have free text too.
 * Whoever is muted or blocked sees their words go out like any others, but they never arrive. */
#ifndef BOT_CHAT_PEOPLE_TALK_H
#define BOT_CHAT_PEOPLE_TALK_H

#include "bot/chat/core/request.h"

/* From one person to another. */
enum {
    LONGEST_SAYING = 300, /* UTF-16 units */
    SAYINGS_A_MINUTE = 5,
    SAYINGS_A_DAY = 200,
    SAYINGS_A_DAY_TO_STRANGER = 20,
};

void command_say(struct request *request);

/* From a button, whose action's number is an enum set_phrase. */
void command_phrase(struct request *request);

/* For text that was no move: how to reach the opponent with it; NULL if there is none to reach. */
const char *talk_tip(struct request *request);

#endif
