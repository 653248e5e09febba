/* bot/matrix/sync.h - the long poll. An answer is first made whole, with its gaps and the devices
 * that wrote to us. Then its keys, its events and the cursor are committed together, because the
 * server forgets to-device events once the cursor has passed them. */
#ifndef BOT_MATRIX_SYNC_H
#define BOT_MATRIX_SYNC_H

#include "bot/matrix/state.h"

/* Starts the next poll, unless one is under way or must wait. The first after a start or a failure
 * returns at once, so that `listening.heard_at` soon tells that the bot has caught up. */
void sync_tick(struct matrix *matrix);

#endif
