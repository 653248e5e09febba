/* bot/chat/play/tapped_move.h - a press on the keypad (bot/chat/view/keypad.h). */
#ifndef BOT_CHAT_PLAY_TAPPED_MOVE_H
#define BOT_CHAT_PLAY_TAPPED_MOVE_H

#include "bot/chat/game/match.h"

/* The match must be waiting for the sender. */
void command_pick(struct request *request, struct match *match);

#endif
