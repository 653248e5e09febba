/* bot/chat/club/tournament/entries.h - entering a tournament and leaving it.
 * After the start, a newcomer can enter a Swiss, and whoever has withdrawn can come back to either
 * kind. Both play from the next round, and get nothing for those that they missed. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_ENTRIES_H
#define BOT_CHAT_CLUB_TOURNAMENT_ENTRIES_H

#include "bot/chat/core/request.h"
#include "store/tournaments.h"

/* Stores the tournament and tells its group. */
void entries_open(struct request *request, struct tournament *tournament);

/* For the sender. To leave forfeits their game of this round. */
void entries_join(struct request *request, struct tournament *tournament);
void entries_leave(struct request *request, struct tournament *tournament);

/* The sender has left the request's chat. If that is a tournament's group, they withdraw. */
void tournament_person_left(struct request *request);

#endif
