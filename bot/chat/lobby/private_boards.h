/* bot/chat/lobby/private_boards.h - for a game with a clock that its group cannot carry. */
#ifndef BOT_CHAT_LOBBY_PRIVATE_BOARDS_H
#define BOT_CHAT_LOBBY_PRIVATE_BOARDS_H

#include "bot/chat/core/request.h"
#include "store/challenges.h"

/* For the game that the sender's acceptance of that offer is about to begin. True if it may: its
 * chats can carry it, or the sender has agreed, and the seats have been moved to private chats.
 * Else the sender has been asked, or told who has no such chat; a yes accepts again. */
bool private_boards_settle(struct request *request, const struct challenge *offer,
                           struct game *game);

#endif
