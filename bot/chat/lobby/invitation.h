/* bot/chat/lobby/invitation.h - games between two chats, on any platforms, agreed by a one-use
 * code. */
#ifndef BOT_CHAT_LOBBY_INVITATION_H
#define BOT_CHAT_LOBBY_INVITATION_H

#include "bot/chat/core/request.h"

void command_invite(struct request *request);
void command_join(struct request *request);

/* By its shape alone. */
bool is_invitation_code(struct request *request, const char *text);

/* For a message that is no command but holds an invitation, in any language. Else what comes back
 * does nothing. */
struct action invitation_action(struct request *request);

#endif
