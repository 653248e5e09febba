/* bot/chat/dispatch/commands.h - performing an action, by whichever way it came. */
#ifndef BOT_CHAT_DISPATCH_COMMANDS_H
#define BOT_CHAT_DISPATCH_COMMANDS_H

#include "bot/chat/core/request.h"

/* A button's data may be forged, so it can do only what we put on buttons. */
enum origin { BY_TYPING, BY_BUTTON, BY_ANSWER };

/* Checks that the sender may, finds the game that it needs, and calls the verb's function. */
void command_perform(struct request *request, struct action action, enum origin origin);

#endif
