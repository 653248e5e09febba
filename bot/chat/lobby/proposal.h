/* bot/chat/lobby/proposal.h - /pair: an admin proposes a game to two people of their group.
 * It is stored as a challenge to both, so it is answered, withdrawn and lapses as those do. The
 * first to accept makes it their own challenge to the other. */
#ifndef BOT_CHAT_LOBBY_PROPOSAL_H
#define BOT_CHAT_LOBBY_PROPOSAL_H

#include "bot/chat/core/request.h"
#include "store/challenges.h"

/* The two halves of the command; see bot/chat/core/admins_only.h. */
void command_pair(struct request *request);
void pair_as_admin(struct request *request);

/* For a sender who is one of the two. */
void proposal_accept(struct request *request, struct challenge proposal);

/* "Ada vs Bo" */
const char *proposal_title(struct request *request, const struct challenge *proposal);

#endif
