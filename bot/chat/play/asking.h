/* bot/chat/play/asking.h - what a draw offer and a takeback share: one player asks the other. */
#ifndef BOT_CHAT_PLAY_ASKING_H
#define BOT_CHAT_PLAY_ASKING_H

#include "bot/chat/game/match.h"

/* `there` is for the chat of the seat `other`, and does for both if they share one. */
void asking_tell_both(struct request *request, const struct match *match, const struct seat *other,
                      const char *here, struct reply there);

/* Unless the action has a choice, gives it the one that its words make, such as "accept" or "no".
 * Other words are noted as left out. */
void asking_read_choice(struct request *request);

/* What the message would choose as a plain answer; else nothing. */
enum answer_choice asking_plain_choice(struct request *request);

#endif
