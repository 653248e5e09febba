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

/* The chat to which a person's games are limited here; 0 for none. */
int64_t visible_chat(const struct request *request);

enum { NOBODY_KNOWN = -1 };

/* Whom the command names or replies to, among those who have played here; 0 if it names no one. */
int64_t person_named(struct request *request);

#endif
