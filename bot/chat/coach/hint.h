/* bot/chat/coach/hint.h - /hint and /undo. Neither works against a person, and both mark the game
 * as helped. */
#ifndef BOT_CHAT_COACH_HINT_H
#define BOT_CHAT_COACH_HINT_H

#include "bot/chat/game/match.h"

/* The first time in a position it names the piece, and from then on the move. */
void command_hint(struct request *request, struct match *match);

/* Gives the hint that was waiting for this search. */
void hint_found(struct request *request, struct match *match, struct move move);

/* Takes back the sender's last move, with the computer's answer if that has come. */
void command_undo(struct request *request, struct match *match);

#endif
