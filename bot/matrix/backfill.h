/* bot/matrix/backfill.h - fetching the events that a /sync answer left out of a "limited" timeline.
 * For a room that we knew, those are all since the cursor. For one that we have just joined, they
 * go back to our invite, since people type before we are in, and no further. */
#ifndef BOT_MATRIX_BACKFILL_H
#define BOT_MATRIX_BACKFILL_H

#include "bot/matrix/state.h"

/* The path of the next /messages call for a room of the answer; NULL once it is whole. */
const char *backfill_next_page(struct matrix *matrix, const cJSON *room);

/* Adds a page to the room's entry. NULL gives the rest of the gap up. */
void backfill_add_page(struct matrix *matrix, cJSON *room, const cJSON *page);

/* The events fetched, oldest first; NULL if there are none. */
const cJSON *backfill_events(const cJSON *room);

/* The event by which our present stay in a newly joined room began: the invite, else the join. It
 * is in the gap or the timeline; NULL if it is in neither. */
const cJSON *backfill_start_of_stay(struct matrix *matrix, const cJSON *room);

#endif
