/* bot/chat/dispatch/commands.h - the one table of commands, behind dispatch, /help and the menus.
 */
#ifndef BOT_CHAT_DISPATCH_COMMANDS_H
#define BOT_CHAT_DISPATCH_COMMANDS_H

#include "bot/base/platform.h"
#include "bot/chat/game/which_game.h"

/* A button's data may be forged, so it can run only the commands that we put on buttons. */
enum origin { BY_TYPING, BY_BUTTON, BY_ANSWER };

/* Runs a command line without its prefix, such as "play 3 black". */
void command_run(struct request *request, const char *line, enum origin origin);

/* The commands to list, in the order of /help. The array is static. */
struct menu command_menu(void);

#endif
