/* bot/chat/people/welcome.h - the first screen. */
#ifndef BOT_CHAT_PEOPLE_WELCOME_H
#define BOT_CHAT_PEOPLE_WELCOME_H

#include "bot/chat/core/request.h"

void greet(struct request *request);

/* Greets, unless a link has put an invitation's code after it. */
void command_start(struct request *request);

#endif
