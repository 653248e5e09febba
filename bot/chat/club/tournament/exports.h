/* bot/chat/club/tournament/exports.h - /tournament trf and /tournament pgn. Each answers with a
 * file about the tournament that /standings would show, or says why there is none. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_EXPORTS_H
#define BOT_CHAT_CLUB_TOURNAMENT_EXPORTS_H

#include "bot/chat/core/request.h"

void tournament_send_trf(struct request *request);

/* Every game that has begun, by round and board. */
void tournament_send_pgn(struct request *request);

#endif
