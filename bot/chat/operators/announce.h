/* bot/chat/operators/announce.h - /announce: an operator's words, shown to them first, and then
 * queued for one chat after another. Each platform goes at its own pace, and waits while it is down
 * or replies are waiting there. */
#ifndef BOT_CHAT_OPERATORS_ANNOUNCE_H
#define BOT_CHAT_OPERATORS_ANNOUNCE_H

#include "bot/chat/core/request.h"

void command_announce(struct request *request);

/* Keeps DUE_ANNOUNCEMENT. */
void announcement_is_due(struct request *request, int64_t account);

/* How far the one under way has come; NULL if there is none. */
const char *announcement_progress(struct request *request);

#endif
