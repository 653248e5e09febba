/* bot/chat/moving.h - a player's move, from the text to the next board. */
#ifndef BOT_CHAT_MOVING_H
#define BOT_CHAT_MOVING_H

#include "bot/chat/match.h"

/* The match must be waiting for the sender. */
void command_move(struct request *request, struct match *match);

/* For a message that is no command. False if it is not a move, or not for us. */
bool take_bare_move(struct request *request);

/* An edit never moves a piece. Says so, if the player may be waiting for it to. */
void notice_edited_move(struct request *request);

#endif
