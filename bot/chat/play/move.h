/* bot/chat/play/move.h - a player's move, from the text to the next board.
 * Each function that takes a match needs it to be waiting for the sender. */
#ifndef BOT_CHAT_PLAY_MOVE_H
#define BOT_CHAT_PLAY_MOVE_H

#include "bot/chat/game/match.h"

void command_move(struct request *request, struct match *match);

/* Plays a legal move, or first asks if the sender confirms each one. */
void make_move(struct request *request, struct match *match, struct move move);

/* The answer to that question: the move, or nothing for no. */
void command_confirm(struct request *request, struct match *match);

/* For text that is no command. False if it is talk, or not for us. */
bool take_bare_move(struct request *request, const char *text);

/* An edit never moves a piece. Says so, if the player may be waiting for it to. */
void notice_edited_move(struct request *request);

#endif
