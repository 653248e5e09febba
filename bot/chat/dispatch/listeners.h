/* bot/chat/dispatch/listeners.h - the one table of the features that follow games, whoever changes
 * them. */
#ifndef BOT_CHAT_DISPATCH_LISTENERS_H
#define BOT_CHAT_DISPATCH_LISTENERS_H

#include "bot/chat/core/request.h"

/* Tells them of the request's changes, and of those that they make in turn. Ends every request. */
void listeners_tell(struct request *request);

#endif
