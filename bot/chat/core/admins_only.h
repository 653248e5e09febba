/* bot/chat/core/admins_only.h - commands that only a group's admins may give.
 * The platform is asked first, so such a command has two halves, and a restart may come between.
 *     admins_only_ask(request, "12");
 *     and later: if (admins_only_admits(request)) ...the action's words are "12"... */
#ifndef BOT_CHAT_CORE_ADMINS_ONLY_H
#define BOT_CHAT_CORE_ADMINS_ONLY_H

#include "bot/chat/core/reply.h"

/* False after telling the sender that the command is for groups. */
bool admins_only_is_in_group(struct request *request);

/* Asks whether the sender is an admin. `words` come back with the answer, cleaned as text is. */
void admins_only_ask(struct request *request, const char *words);

/* For an event that answers an admin check: the command that asked, or DO_NOTHING if none did. */
enum verb admins_only_verb(struct request *request);

/* For such an answer. True with the request's action and person filled in, if the sender is an
 * admin; else they have been told. */
bool admins_only_admits(struct request *request);

#endif
