/* bot/matrix/media.h - files that people send: noting one in an event, and fetching it.
 * The event's `file` is JSON: {size, url} or {size, file} as the message had them, or {event} for a
 * message that was replied to. Of that one we have kept only that it had a file, so the fetch asks
 * the server for it again. Our token goes to our own homeserver alone. */
#ifndef BOT_MATRIX_MEDIA_H
#define BOT_MATRIX_MEDIA_H

#include "bot/matrix/rooms.h"

/* Sets the event's `file` and `file_name`, if `content` is an m.file. In a transaction. */
void media_note(struct matrix *matrix, const cJSON *content, struct event *event);

/* Sets the event's `file`, if the message with that id was noted lately. */
void media_recall(struct matrix *matrix, const char *message, struct event *event);

/* Carries out a REPLY_FETCH. */
void media_fetch(struct matrix *matrix, struct delivery *delivery);

#endif
