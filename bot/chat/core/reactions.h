/* bot/chat/core/reactions.h - which of a message's buttons become reactions, in a chat that has
 * those instead. Each costs as much of the allowance as a board, so only a few choices get one. */
#ifndef BOT_CHAT_CORE_REACTIONS_H
#define BOT_CHAT_CORE_REACTIONS_H

#include "bot/chat/core/request.h"
#include "store/outbox.h"

/* For a reply whose labels have been put into words. The result is as bot/base/choices.h says of
 * reactions, or NULL. A question gets one for each of its answers, or none at all. */
const char *reactions_for(struct request *request, const struct reply *reply);

#endif
