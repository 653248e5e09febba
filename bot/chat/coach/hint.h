/* bot/chat/coach/hint.h - /hint, in the kinds of game that allow it. It marks the game as helped.
 */
#ifndef BOT_CHAT_COACH_HINT_H
#define BOT_CHAT_COACH_HINT_H

#include "bot/chat/game/match.h"

/* The first time in a position it names the piece, and from then on the move. */
void command_hint(struct request *request, struct match *match);

/* Gives the hint that was waiting for this search. */
void hint_found(struct request *request, struct match *match, struct move move);

#endif
