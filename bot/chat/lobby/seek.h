/* bot/chat/lobby/seek.h - games between strangers, each in their private chat on any platform.
 * A seek is matched when it is made, and again each minute while one that fits is out of range. */
#ifndef BOT_CHAT_LOBBY_SEEK_H
#define BOT_CHAT_LOBBY_SEEK_H

#include "bot/chat/core/request.h"

void command_seek(struct request *request);

/* When the sender's seek in this chat lapses; 0 if they have none. */
int64_t seek_lapses_at(struct request *request);

void seek_withdraw(struct request *request);

/* Pairs the person, lets their seek lapse, or waits on. */
void seek_is_due(struct request *request, int64_t person);

#endif
