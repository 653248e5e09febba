/* bot/chat/core/reply.h - answering whoever sent the request, within their quota. */
#ifndef BOT_CHAT_CORE_REPLY_H
#define BOT_CHAT_CORE_REPLY_H

#include "bot/chat/core/post.h"

/* Queues a message to where the request came from: `reply` needs only its content. A sender
 * who wants no pictures gets the words alone. */
void respond_with(struct request *request, struct reply reply);
void respond(struct request *request, const char *text);

/* Says why nothing was done: to a presser alone, else as a response. */
void refuse(struct request *request, const char *text);

/* The same, unless the objection is NULL. Returns whether there was one. */
bool refuse_if(struct request *request, const char *objection);

/* Says that the command had no use for what was typed, unless that is empty. */
void note_left_out(struct request *request, const char *typed);

/* How long the sender must wait for what has been queued here, in seconds; 0 if not noticeably. */
int64_t seconds_to_wait(const struct request *request);

#endif
