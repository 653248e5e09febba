/* bot/chat/dispatch/typed_command.h - from a typed command to an action. */
#ifndef BOT_CHAT_DISPATCH_TYPED_COMMAND_H
#define BOT_CHAT_DISPATCH_TYPED_COMMAND_H

#include "bot/chat/core/request.h"

/* Performs a line without its prefix, such as "play 3 black". */
void command_run(struct request *request, const char *line);

#endif
