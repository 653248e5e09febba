/* store/upkeep.h - removing what is no longer needed. Games and their moves are kept for good. */
#ifndef STORE_UPKEEP_H
#define STORE_UPKEEP_H

#include "store/store.h"

/* Forgets event keys and lapsed questions after three days, spent hints and usage, and after thirty
 * days the messages about challenges and finished games. One call looks at a few hundred
 * rows: true if it must be called again to finish. What a rollback undoes waits for the next round.
 */
bool store_prune(struct store *store, int64_t now);

/* Empties the write-ahead log, where deleted text would linger. Outside a transaction. It never
 * waits: false if another process is reading or writing. */
bool store_scrub(struct store *store);

#endif
