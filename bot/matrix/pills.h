/* bot/matrix/pills.h - a message's words, with the people that it mentions taken out.
 * In a message's plain body a pill is only a display name, so its HTML is read where it has one. */
#ifndef BOT_MATRIX_PILLS_H
#define BOT_MATRIX_PILLS_H

#include "bot/matrix/rooms.h"

/* Sets the event's text, and from the mentions its `other`, `second` and `is_addressed`. A
 * command's "!" becomes "/". `body` is the content's, without any quote. */
void pills_read(struct matrix *matrix, const cJSON *content, const char *body, struct event *event);

#endif
