/* bot/chat/play/timeout.h - no game waits for ever. The functions that take an id keep an
 * appointment about that game. */
#ifndef BOT_CHAT_PLAY_TIMEOUT_H
#define BOT_CHAT_PLAY_TIMEOUT_H

#include "bot/chat/game/match.h"

/* Reminds the player, or ends the game. */
void timeout_strikes(struct request *request, int64_t id);

/* For a move: if it was sent after the time had run out, ends the game and returns true. */
bool timeout_overtakes(struct request *request, struct match *match);

/* Once an hour, for a turn whose board has not arrived: sends that again if it was refused. After
 * thirty days a game between two chats is called off, so that the other player is free. */
void timeout_unstall(struct request *request, int64_t id);

#endif
