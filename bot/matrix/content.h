/* bot/matrix/content.h - from a room message's content to an event. */
#ifndef BOT_MATRIX_CONTENT_H
#define BOT_MATRIX_CONTENT_H

#include "bot/matrix/rooms.h"

/* Sets the event's thread and what it replies to, from an "m.relates_to". */
void content_read_relation(struct matrix *matrix, const cJSON *relation, struct event *event);

/* Sets the rest, on an event that has its chat and sender. `relation` travels outside the content
 * of an encrypted message. False for what is never for us: notices, emotes, unknown types, redacted
 * messages, and in a group anything but text and the files that are meant for us. */
bool content_read(struct matrix *matrix, const cJSON *content, const cJSON *relation,
                  struct event *event);

#endif
