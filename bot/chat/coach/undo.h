/* bot/chat/coach/undo.h - /undo, in the kinds of game that allow it. It marks the game as helped.
 */
#ifndef BOT_CHAT_COACH_UNDO_H
#define BOT_CHAT_COACH_UNDO_H

#include "bot/chat/game/match.h"

/* Takes back the sender's last move, with the computer's answer if that has come. */
void command_undo(struct request *request, struct match *match);

/* The same; but against a person it asks them, or answers them (bot/chat/play/takeback.h). */
void command_takeback(struct request *request);

#endif
