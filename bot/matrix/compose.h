/* bot/matrix/compose.h - the content of the one event that carries a delivery. */
#ifndef BOT_MATRIX_COMPOSE_H
#define BOT_MATRIX_COMPOSE_H

#include "bot/matrix/client.h"

/* A captioned m.image if there is `media` (an object with "url" or "file"); else text, with the
 * board as a diagram if there is one. */
cJSON *compose_content(struct scratch *scratch, const struct delivery *delivery,
                       const cJSON *media);

#endif
