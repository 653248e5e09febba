/* bot/matrix/sent_time.h - when an event was sent, as far as we can believe it.
 * Its "origin_server_ts" is whatever its sender's server says, and so is the "age" of an event from
 * another server. What we know is that it was not at our homeserver when the poll before was
 * answered, however long ago that is. So another server may claim FEDERATION_GRACE_MS before that
 * poll and no more. Our own server is believed, and its clock is set against ours by "age". */
#ifndef BOT_MATRIX_SENT_TIME_H
#define BOT_MATRIX_SENT_TIME_H

#include "bot/matrix/state.h"

enum { FEDERATION_GRACE_MS = 120000 };

/* For an event of the answer that is being taken in. By our wall clock, and never in the future;
 * 0 if the event does not say, or is NULL. */
int64_t sent_time(struct matrix *matrix, const cJSON *event);

/* The last moment at which it can have reached our homeserver. */
int64_t sent_time_arrival(struct matrix *matrix, const cJSON *event);

/* Whether two user ids are of one homeserver, and so of one clock. */
bool is_same_server(const char *user, const char *other);

/* For struct traits. */
int64_t sent_time_grace(const struct traits *traits, const char *user);

#endif
