/* bot/chat/club/tournament/setup.h - what kind of tournament it is: the words after /tournament,
 * and what they leave to be settled by the number of players. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_SETUP_H
#define BOT_CHAT_CLUB_TOURNAMENT_SETUP_H

#include "bot/chat/core/request.h"
#include "store/tournaments.h"

enum { LARGEST_UNASKED_ROUND_ROBIN = 8, MOST_SWISS_ROUNDS = 20 };

/* The sender's, in this chat; not yet stored. False after telling them what is wrong. */
bool setup_read(struct request *request, struct tournament *out);

/* Gives it a format and a number of rounds that so many can play. */
void setup_settle(struct tournament *tournament, int players);

#endif
