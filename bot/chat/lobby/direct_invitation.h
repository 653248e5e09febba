/* bot/chat/lobby/direct_invitation.h - taking an invitation to the person whom it names.
 * Whoever is blocked sees it go out like any other, but it never arrives. */
#ifndef BOT_CHAT_LOBBY_DIRECT_INVITATION_H
#define BOT_CHAT_LOBBY_DIRECT_INVITATION_H

#include "bot/chat/core/request.h"
#include "store/challenges.h"

enum { MOST_DIRECT_INVITATIONS = 3 }; /* a day, from one person to another */

/* Who has `handle`, or with NULL whom the message mentions; id 0 if we cannot be sure of anyone. */
struct person invitation_guest(struct request *request, const char *handle);

/* Stores the invitation for that guest, and tells them. False, with nothing stored, if they have no
 * private chat with the bot, or have had enough invitations from the sender. `handle` is what
 * they were named by, and may be NULL. */
bool invitation_deliver(struct request *request, struct challenge *invitation, struct person guest,
                        const char *handle);

#endif
