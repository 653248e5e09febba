/* bot/chat/forgetting.h - /forgetme: a person leaves, and takes all that names them along. */
#ifndef BOT_CHAT_FORGETTING_H
#define BOT_CHAT_FORGETTING_H

#include "bot/chat/request.h"

/* Asks first, unless the argument is "yes". */
void command_forgetme(struct request *request);

#endif
