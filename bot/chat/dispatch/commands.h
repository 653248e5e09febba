/* bot/chat/dispatch/commands.h - the one table of commands, behind dispatch, /help and the menus.
 */
#ifndef BOT_CHAT_DISPATCH_COMMANDS_H
#define BOT_CHAT_DISPATCH_COMMANDS_H

#include "bot/chat/core/request.h"

/* A button's data may be forged, so it can do only what we put on buttons. */
enum origin { BY_TYPING, BY_BUTTON, BY_ANSWER };

/* Checks that the sender may, finds the game that it needs, and calls the verb's function. */
void command_perform(struct request *request, struct action action, enum origin origin);

/* Performs a typed line without its prefix, such as "play 3 black". */
void command_run(struct request *request, const char *line);

/* The commands to list, in the order of /help, in words. Both live in `scratch`. */
struct menu command_menu(struct scratch *scratch);

/* The menu in every language, for a platform to publish. */
struct menus command_menus(struct scratch *scratch);

#endif
