/* bot/chat/club/vote/vote.h - /vote: a group plays the computer, one game at a time.
 * The command starts the game, shows it, takes a vote, or gives the game up. */
#ifndef BOT_CHAT_CLUB_VOTE_VOTE_H
#define BOT_CHAT_CLUB_VOTE_VOTE_H

#include "bot/chat/game/match.h"

void command_vote(struct request *request);

/* Starts another at the level of a finished one, with the colours changed. */
void vote_again(struct request *request, const struct game *finished);

/* False if the admin check that has come back was not asked for by "/vote stop". */
bool vote_admin_checked(struct request *request);

#endif
