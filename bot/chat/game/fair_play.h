/* bot/chat/game/fair_play.h - the engine gives no advice on a game that its asker is playing
 * against a person, nor on a game by vote that they have voted in or that is of this chat. */
#ifndef BOT_CHAT_GAME_FAIR_PLAY_H
#define BOT_CHAT_GAME_FAIR_PLAY_H

#include "bot/chat/game/match.h"

/* False, after saying why, if the sender has such a game past move 10, in any chat, and `supplied`
 * passes through its position, or ends one move ahead of it or anywhere behind it after move 10. */
bool fair_play_allows(struct request *request, const struct record *supplied);

#endif
