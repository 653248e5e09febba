/* store/vacations.h - people's vacations, and the timers that those hold.
 * A vacation is open until it is closed, which DUE_VACATION_ENDS asks for when its days are over.
 * It is counted, and kept, until a year after that. */
#ifndef STORE_VACATIONS_H
#define STORE_VACATIONS_H

#include "store/store.h"

/* The person must have none that is open. */
void vacation_open(struct store *store, int64_t person, int days, int64_t now);

/* Only the days that have begun by now are counted. */
void vacation_close(struct store *store, int64_t person, int64_t now);

/* For an end that cannot be announced: closes it, and lets the next board start each timer. */
void vacation_abandon(struct store *store, int64_t person);

/* When the open one is to end; 0 if there is none. */
int64_t vacation_end(struct store *store, int64_t person);

/* The days that count, with all those of an open one or with only those that have begun. */
int vacation_days_booked(struct store *store, int64_t person, int64_t now);
int vacation_days_used(struct store *store, int64_t person, int64_t now);

/* Stops a game's timer where it is. No reply starts it until it has been set anew. */
void vacation_hold_timer(struct store *store, int64_t game);

/* Erases those that no longer count. */
void vacations_prune(struct store *store, int64_t now);

#endif
