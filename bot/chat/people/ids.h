/* bot/chat/people/ids.h - /id, which gives what the operator's lists need. */
#ifndef BOT_CHAT_PEOPLE_IDS_H
#define BOT_CHAT_PEOPLE_IDS_H

#include "bot/chat/core/request.h"

/* The sender's id, unless it is hidden, and the chat's. */
const char *ids_text(struct request *request);

void command_id(struct request *request);

#endif
