/* bot/chat/play/menu.h - the Menu button under a live board. */
#ifndef BOT_CHAT_PLAY_MENU_H
#define BOT_CHAT_PLAY_MENU_H

#include "bot/chat/game/match.h"

/* In a private chat the menu takes the place of the board's buttons. In a group those are another
 * player's too, so it is a message of its own. */
void command_menu(struct request *request, struct match *match);

#endif
