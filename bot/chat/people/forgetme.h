/* bot/chat/people/forgetme.h - /forgetme: a person leaves, and takes all that names them along. */
#ifndef BOT_CHAT_PEOPLE_FORGETME_H
#define BOT_CHAT_PEOPLE_FORGETME_H

#include "bot/chat/core/request.h"

/* Asks first, unless the argument is "yes". */
void command_forgetme(struct request *request);

#endif
