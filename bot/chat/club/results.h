/* bot/chat/club/results.h - /results: a group's finished games for its admins, as a list or as PGN.
 */
#ifndef BOT_CHAT_CLUB_RESULTS_H
#define BOT_CHAT_CLUB_RESULTS_H

#include "bot/chat/core/request.h"

/* The two halves of the command; see bot/chat/core/admins_only.h. It takes a page, or "pgn". */
void command_results(struct request *request);
void results_as_admin(struct request *request);

#endif
