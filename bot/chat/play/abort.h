/* bot/chat/play/abort.h - /abort: either player calls a game off before both have moved.
 * It then has no result, and is in no list and no sum. */
#ifndef BOT_CHAT_PLAY_ABORT_H
#define BOT_CHAT_PLAY_ABORT_H

#include "bot/chat/game/match.h"

void command_abort(struct request *request, struct match *match);

#endif
