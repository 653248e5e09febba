/* bot/matrix/arrivals.h - the order in which room messages enter the inbox.
 * A message whose key has not come is parked. What its sender and their opponents do next in that
 * room waits behind it, and nobody else's does. If the key does not come soon they go on, and the
 * message is left to late_keys.h. All of this belongs in the transaction of a /sync answer. */
#ifndef BOT_MATRIX_ARRIVALS_H
#define BOT_MATRIX_ARRIVALS_H

#include "bot/matrix/rooms.h"

/* Takes a timeline event of any type; one that was seen before is passed over. `room` is as it was
 * when the event was sent. */
void arrivals_take(struct matrix *matrix, const struct room *room, const cJSON *event);

/* In order with the messages, since a move before it may have ended the game. */
void arrivals_take_leaving(struct matrix *matrix, const struct room *room, const char *user,
                           int64_t sent_at);

/* Tries the parked messages again. While more keys are queued at the server, none is given up, and
 * whole rooms wait: a backlog may hold games that have not begun yet. */
void arrivals_retry(struct matrix *matrix);

bool arrivals_are_waiting(struct matrix *matrix);

#endif
