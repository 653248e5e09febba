/* bot/chat/coach/daily.h - /daily: one puzzle for everyone, which nobody can spoil for the others.
 * A group sees only the position and who has solved it. Each person solves it as an ordinary puzzle
 * in their private chat. A move that is typed in the group gets the same answer, right or wrong,
 * with a button that tells its author alone. */
#ifndef BOT_CHAT_COACH_DAILY_H
#define BOT_CHAT_COACH_DAILY_H

#include "bot/chat/core/request.h"

void command_daily(struct request *request);

/* That button. The action's number is its owner, and its squares are the move. */
void command_check_try(struct request *request);

/* Sees every action before a game does. True if it has dealt with it: a card's link, or a move,
 * /hint and the like that were meant for a card. In private it opens the puzzle instead, and points
 * the action at that. */
bool daily_intercepts(struct request *request);

/* Listens to endings, and tells the solver's groups. */
void daily_notes_solver(struct request *request, const struct game *ended);

#endif
