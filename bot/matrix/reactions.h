/* bot/matrix/reactions.h - reactions in place of buttons: we put them under a message, and someone
 * who adds the same has pressed. What each stands for is stored once its message is sent, so it
 * counts whether ours ever appears or not. Ours go one at a time, while no reply waits and the
 * allowance has room. Their transaction ids follow from target and key, so none shows twice. */
#ifndef BOT_MATRIX_REACTIONS_H
#define BOT_MATRIX_REACTIONS_H

#include "bot/matrix/state.h"
#include "store/inbox.h"

/* For a message that has just been sent, and has its address. It commits what it stores; false if
 * that failed. */
bool reactions_offer(struct matrix *matrix, const struct delivery *delivery);

/* Sends the next of ours, if it may go. */
void reactions_tick(struct matrix *matrix);

/* Makes a press of `event`, which has its chat and sender, given an m.reaction's "m.relates_to".
 * False if that stands for nothing, or they have made the same choice within three days. */
bool reactions_read(struct matrix *matrix, const cJSON *relation, struct event *event);

#endif
