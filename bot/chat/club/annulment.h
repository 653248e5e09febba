/* bot/chat/club/annulment.h - /void: an admin annuls a game of their group, live or finished.
 * Both its seats must be there, or its tournament, or anyone could annul a loss from a group of
 * their own. */
#ifndef BOT_CHAT_CLUB_ANNULMENT_H
#define BOT_CHAT_CLUB_ANNULMENT_H

#include "bot/chat/core/request.h"

/* The two halves of the command; see bot/chat/core/admins_only.h. The game is the one that is named
 * or replied to, and never a guess. */
void command_void(struct request *request);
void void_as_admin(struct request *request);

#endif
