/* bot/chat/game/which_player.h - which person a command means. */
#ifndef BOT_CHAT_GAME_WHICH_PLAYER_H
#define BOT_CHAT_GAME_WHICH_PLAYER_H

#include "bot/chat/core/request.h"

enum { NOBODY_KNOWN = -1 };

/* Whom the command names or replies to, among those who have played here; 0 if it names no one. */
int64_t person_named(struct request *request);

#endif
