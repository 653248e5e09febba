/* bot/matrix/arrivals.h - room messages on their way into the inbox, decrypted if need be.
 * A message whose key has not come is parked, and all that follows in its room waits behind it. If
 * the key does not come soon, the sender is told, and the message is never acted on: by then it may
 * have been sent again. All of this belongs in the transaction of a /sync answer. */
#ifndef BOT_MATRIX_ARRIVALS_H
#define BOT_MATRIX_ARRIVALS_H

#include "bot/matrix/rooms.h"

/* Takes a timeline event of any type; one that was seen before is passed over. */
void arrivals_take(struct matrix *matrix, const struct room *room, const cJSON *event);

/* In order with the messages, since a move before it may have ended the game. */
void arrivals_take_leaving(struct matrix *matrix, const struct room *room, const char *user,
                           int64_t sent_at);

/* Tries the parked messages again. Without `may_give_up`, as when more keys may be queued at the
 * server, they all keep waiting. */
void arrivals_retry(struct matrix *matrix, bool may_give_up);

bool arrivals_are_waiting(struct matrix *matrix);

#endif
