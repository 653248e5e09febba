/* store/checked_copy.h - the database as it stands at one moment, in a file of its own. */
#ifndef STORE_CHECKED_COPY_H
#define STORE_CHECKED_COPY_H

#include "store/transaction.h"
#include "store/unfinished.h"

/* Fills `copy`, which is open and empty, and checks its every page and index. The accounts' state
 * under the topics `left_out` is dropped; they end with NULL, or are NULL. Fails the store, with
 * the true cause, if that does not work. */
void checked_copy_write(struct store *store, const struct unfinished *copy,
                        const char *const *left_out);

#endif
