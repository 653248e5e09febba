/* bot/chat/lobby/level.h - /level, and the Play button, which asks a newcomer how well they play.
 */
#ifndef BOT_CHAT_LOBBY_LEVEL_H
#define BOT_CHAT_LOBBY_LEVEL_H

#include "bot/chat/core/request.h"

/* Lists the levels; or changes that of the running game; or starts a game at that level. */
void command_level(struct request *request);

void command_begin(struct request *request);

#endif
