/* bot/chat/play/timeout.h - no game waits for ever. Each function keeps an appointment about a
 * game. */
#ifndef BOT_CHAT_PLAY_TIMEOUT_H
#define BOT_CHAT_PLAY_TIMEOUT_H

#include "bot/chat/core/request.h"

/* Reminds the player, or ends the game. */
void timeout_strikes(struct request *request, int64_t id);

/* Once an hour, for a turn whose board has not arrived: sends that again if it was refused. After
 * thirty days a game between two chats is called off, so that the other player is free. */
void timeout_unstall(struct request *request, int64_t id);

#endif
