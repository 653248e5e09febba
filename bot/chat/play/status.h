/* bot/chat/play/status.h - commands that show a game and change nothing. */
#ifndef BOT_CHAT_PLAY_STATUS_H
#define BOT_CHAT_PLAY_STATUS_H

#include "bot/chat/game/match.h"

void command_status(struct request *request, struct match *match);
void command_moves(struct request *request, struct match *match);
void command_fen(struct request *request, struct match *match);

/* Turns this one game round, for the sender. */
void command_flip(struct request *request, struct match *match);

/* The sender's live games, those that wait for them first: in a group those played there, or for an
 * onlooker everyone's. */
void command_games(struct request *request);

#endif
