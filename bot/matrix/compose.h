/* bot/matrix/compose.h - the content of the one event that carries a delivery. */
#ifndef BOT_MATRIX_COMPOSE_H
#define BOT_MATRIX_COMPOSE_H

#include "bot/matrix/state.h"

/* What has to be uploaded first: the file or the picture. It has no bytes if there is neither. */
struct file compose_upload(const struct delivery *delivery);

/* An m.image or m.file if there is `media` (an object with "url" or "file"), with any text as its
 * caption; else text, with the board as a diagram if there is one. For a REPLY_NEW_CHOICES, an edit
 * that makes its target that. */
cJSON *compose_content(struct scratch *scratch, const struct delivery *delivery, const cJSON *media,
                       bool is_notice);

#endif
