/* bot/matrix/departures.h - people who leave a room. Apps and bridges leave and rejoin to mend a
 * room, so whoever leaves by themselves has a minute to come back, and until then the chat hears
 * nothing. A kick or a ban is told at once. Whatever writes belongs in the transaction of a /sync
 * answer, and the caller saves the room. */
#ifndef BOT_MATRIX_DEPARTURES_H
#define BOT_MATRIX_DEPARTURES_H

#include "bot/matrix/rooms.h"

/* `event` is the one by which `user` has left. */
void departures_take(struct matrix *matrix, struct room *room, const char *user,
                     const cJSON *event);

/* Before each event of a room, so that a backlog is judged by its own times: tells of those whose
 * minute was over when it was sent, and forgets one who comes back by it. */
void departures_follow(struct matrix *matrix, struct room *room, const cJSON *event);

/* Tells of all in the room at once, since we will not see them come back. */
void departures_flush(struct matrix *matrix, struct room *room);

/* After an answer that holds all up to `heard_until`: tells of those whose minute is over, and
 * plans to leave the rooms that are then empty. */
void departures_settle(struct matrix *matrix, int64_t heard_until);

/* How long until the next minute is over; NEVER if nobody is away. */
int64_t departures_wait_ms(struct matrix *matrix);

#endif
