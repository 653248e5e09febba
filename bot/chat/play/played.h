/* bot/chat/play/played.h - /played: the moves so far, as text. */
#ifndef BOT_CHAT_PLAY_PLAYED_H
#define BOT_CHAT_PLAY_PLAYED_H

#include "bot/chat/game/match.h"

/* The words may give the number of the move to start from. A long game comes a page at a time. */
void command_played(struct request *request, struct match *match);

#endif
