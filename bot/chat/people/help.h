/* bot/chat/people/help.h - the welcome, and the list of commands. */
#ifndef BOT_CHAT_PEOPLE_HELP_H
#define BOT_CHAT_PEOPLE_HELP_H

#include "bot/chat/core/request.h"

void greet(struct request *request);

/* Greets, unless a link has put an invitation's code after it. */
void command_start(struct request *request);

void help_show(struct request *request, struct menu menu);

#endif
