/* bot/chat/lobby/opponent.h - /play, which is against the computer unless it names someone. */
#ifndef BOT_CHAT_LOBBY_OPPONENT_H
#define BOT_CHAT_LOBBY_OPPONENT_H

#include "bot/chat/core/request.h"

/* A person who is named is challenged in a group, and invited from a private chat. */
void command_play_anyone(struct request *request);

#endif
