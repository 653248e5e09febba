/* bot/chat/dispatch/typed_command.h - from what is typed to an action: a command, or plain words
 * for one. */
#ifndef BOT_CHAT_DISPATCH_TYPED_COMMAND_H
#define BOT_CHAT_DISPATCH_TYPED_COMMAND_H

#include "bot/chat/core/request.h"

/* Performs a line without its prefix, such as "play 3 black". */
void command_run(struct request *request, const char *line);

/* What "undo please" or "level 3" asks for, in any language; else an action that does nothing. */
struct action plain_words_action(struct request *request, const char *text);

#endif
