/* bot/chat/club/standings.h - /top, /stats and /history.
 * A group is told only of the games played in it. A private chat is told of all its person's games.
 */
#ifndef BOT_CHAT_CLUB_STANDINGS_H
#define BOT_CHAT_CLUB_STANDINGS_H

#include "bot/chat/core/request.h"

void command_top(struct request *request);

/* The sender's; for a name or a reply, that person's and how the two have done against each other.
 */
void command_stats(struct request *request);

void command_history(struct request *request);

#endif
