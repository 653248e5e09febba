/* bot/chat/play/takeback.h - asking the opponent in a casual game to take a move back.
 * A request stands until it is answered or withdrawn, or either side moves. Each side can ask once
 * in a position. */
#ifndef BOT_CHAT_PLAY_TAKEBACK_H
#define BOT_CHAT_PLAY_TAKEBACK_H

#include "bot/chat/game/match.h"

/* Asks, or with the action's choice answers. With none, it agrees if the opponent has asked. */
void takeback_act(struct request *request, struct match *match);

/* Makes that choice about the request that the sender means. */
void takeback_answer(struct request *request, enum answer_choice choice);

/* As draw_offer_is_open. */
bool takeback_is_open(struct request *request, bool from_sender);

#endif
