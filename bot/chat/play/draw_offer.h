/* bot/chat/play/draw_offer.h - draw offers, which only the fide rules have.
 * An offer stands until its receiver answers or moves, or its maker withdraws it. */
#ifndef BOT_CHAT_PLAY_DRAW_OFFER_H
#define BOT_CHAT_PLAY_DRAW_OFFER_H

#include "bot/chat/game/match.h"

/* Offers a draw, or takes the one that is on offer. With a choice, it only answers. */
void command_draw(struct request *request);

/* Makes that choice about the offer that the sender means. */
void draw_answer(struct request *request, enum answer_choice choice);

/* Whether an offer to the sender, or from them, stands in this chat; in the game that the message
 * replies to, if it replies to one. */
bool draw_offer_is_open(struct request *request, bool from_sender);

/* The computer's answer to an offer, given the engine's score for White. */
void draw_consider(struct request *request, struct match *match, int score);

/* The computer could not consider the offer, so it may be made again. */
void draw_offer_dropped(struct request *request, const struct job *job);

#endif
