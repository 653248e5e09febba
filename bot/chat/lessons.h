/* bot/chat/lessons.h - /rules: how chess is played, a picture for each lesson. */
#ifndef BOT_CHAT_LESSONS_H
#define BOT_CHAT_LESSONS_H

#include "bot/chat/request.h"

/* The argument names a lesson; without one, the overview. */
void command_rules(struct request *request);

#endif
