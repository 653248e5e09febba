/* bot/chat/play/timeout.h - no game waits for ever. A turn has two spans of time with a reminder
 * between them. Each starts only when its message has been delivered; store/timers.h says which
 * time counts. */
#ifndef BOT_CHAT_PLAY_TIMEOUT_H
#define BOT_CHAT_PLAY_TIMEOUT_H

#include "bot/chat/game/match.h"
#include "store/timers.h"

/* After every change to a game, and before its board is queued. */
void deadline_renew(struct request *request, const struct game *game);

/* Reminds the player, or ends the game. */
void deadline_pass(struct request *request, struct timer timer);

/* Once an hour, for a turn whose board has not arrived: sends that again if it was refused. After
 * thirty days a game between two chats is called off, so that the other player is free. */
void deadline_unstall(struct request *request, struct stall stall);

/* How long the player to move still has; NULL if the game has no limit. */
const char *deadline_text(struct request *request, const struct game *game);

#endif
