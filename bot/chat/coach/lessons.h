/* bot/chat/coach/lessons.h - /rules: how chess is played, a picture for each lesson. */
#ifndef BOT_CHAT_COACH_LESSONS_H
#define BOT_CHAT_COACH_LESSONS_H

#include "bot/chat/core/request.h"

/* The argument names a lesson; without one, the overview. */
void command_rules(struct request *request);

#endif
