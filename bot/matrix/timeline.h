/* bot/matrix/timeline.h - from the rooms of a /sync answer to events in the inbox. */
#ifndef BOT_MATRIX_TIMELINE_H
#define BOT_MATRIX_TIMELINE_H

#include "bot/matrix/state.h"

/* Takes in the answer's "rooms", with their gaps filled, in the caller's transaction. From the very
 * first answer only the state counts, since its messages are history. */
void timeline_ingest(struct matrix *matrix, const cJSON *rooms, bool is_first);

#endif
