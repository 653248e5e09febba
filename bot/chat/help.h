/* bot/chat/help.h - the welcome, and the list of commands. */
#ifndef BOT_CHAT_HELP_H
#define BOT_CHAT_HELP_H

#include "bot/chat/request.h"

void command_start(struct request *request);
void command_help(struct request *request);

#endif
