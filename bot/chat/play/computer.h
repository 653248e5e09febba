/* bot/chat/play/computer.h - games against the computer. The search itself is a job. */
#ifndef BOT_CHAT_PLAY_COMPUTER_H
#define BOT_CHAT_PLAY_COMPUTER_H

#include "bot/chat/game/match.h"

void command_play(struct request *request);

/* Plays the move that a search found, and shows it with the move that it answers. */
void computer_moves(struct request *request, struct match *match, struct move move);

#endif
