/* bot/chat/lobby/rematch.h - /rematch: the same opponent and terms, with the colours swapped. */
#ifndef BOT_CHAT_LOBBY_REMATCH_H
#define BOT_CHAT_LOBBY_REMATCH_H

#include "bot/chat/game/match.h"

/* Against the computer it starts at once, at the level that now fits. A person is challenged in the
 * chat where they played, unless they have asked first. */
void command_rematch(struct request *request, struct match *match);

#endif
