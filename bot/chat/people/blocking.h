/* bot/chat/people/blocking.h - hearing no more from someone in another chat, and undoing that.
 * A mute stops their words. A block also stops their invitations and rematches, and seeks from
 * pairing the two. Neither is ever told to them, or ends a game. */
#ifndef BOT_CHAT_PEOPLE_BLOCKING_H
#define BOT_CHAT_PEOPLE_BLOCKING_H

#include "bot/chat/core/request.h"

/* For DO_MUTE, DO_UNMUTE, DO_BLOCK and DO_UNBLOCK. An action's number is that of a contact. */
void command_bar(struct request *request);

#endif
