/* bot/chat/club/pasted.h - whether a message holds a game, a position or a link to one. */
#ifndef BOT_CHAT_CLUB_PASTED_H
#define BOT_CHAT_CLUB_PASTED_H

#include "bot/chat/core/request.h"

/* The message's text after any command, with its lines. */
const char *pasted_text(const struct request *request);

bool pasted_has_link(const char *text);

/* Whether a command has come with a file, a game or a link. A position alone is an option. */
bool pasted_follows_command(const struct request *request);

/* For a message that is no command: a game is to be taken, and a position played from against the
 * computer. Else what comes back does nothing. */
struct action pasted_action(struct request *request);

#endif
