/* bot/chat/play/menu.h - the Menu button under a live board. */
#ifndef BOT_CHAT_PLAY_MENU_H
#define BOT_CHAT_PLAY_MENU_H

#include "bot/chat/game/match.h"

/* The menu takes the place of the board's buttons. While those are for the opponent to move with,
 * it is a message of its own. */
void command_menu(struct request *request, struct match *match);

#endif
