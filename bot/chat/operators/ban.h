/* bot/chat/operators/ban.h - /ban and /unban.
 * A ban forfeits the person's games, and withdraws their offers, seek, votes and tournament
 * entries. From then on bot/chat/core/access.h turns them away. Lifting it brings none of that
 * back. */
#ifndef BOT_CHAT_OPERATORS_BAN_H
#define BOT_CHAT_OPERATORS_BAN_H

#include "bot/chat/core/request.h"

/* Without a person, either lists the bans, or with a game's number the ids of its players. */
void command_ban(struct request *request);
void command_unban(struct request *request);

#endif
