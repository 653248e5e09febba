/* bot/chat/club/tournament/table_reply.h - /standings: a page of the cross table as a picture, and
 * under it the same players as a list, for those who get no pictures. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_TABLE_REPLY_H
#define BOT_CHAT_CLUB_TOURNAMENT_TABLE_REPLY_H

#include "bot/chat/core/request.h"
#include "store/tournaments.h"

/* The group's latest tournament to have started, or in private the sender's. If there is none,
 * refuses and returns false. */
bool which_table(struct request *request, struct tournament *out);

void command_standings(struct request *request);

#endif
