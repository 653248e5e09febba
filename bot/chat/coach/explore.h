/* bot/chat/coach/explore.h - /explore: opening a board of one's own, and telling what is meant for
 * it from what is meant for a game. Where that is in doubt, the sender is asked. */
#ifndef BOT_CHAT_COACH_EXPLORE_H
#define BOT_CHAT_COACH_EXPLORE_H

#include "bot/chat/core/request.h"

void command_explore(struct request *request);

/* For "next" or "12" said to an exploration; else an action that does nothing. */
struct action explore_plain_action(struct request *request);

/* Sees every action before a game does. True if it has dealt with it: a move, /hint and the like
 * that were meant for an exploration, or may have been. */
bool explore_intercepts(struct request *request, bool is_typed);

#endif
