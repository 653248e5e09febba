/* store/migration_copy.h - the way back from an upgrade: a backup of the database as it was, at its
 * path plus ".schema-N". /forgetme does not reach it, so it is not kept for long. */
#ifndef STORE_MIGRATION_COPY_H
#define STORE_MIGRATION_COPY_H

#include "store/transaction.h"

#include <stdint.h>

enum { MIGRATION_COPY_DAYS = 7 };

/* Fails the store, with what to do, if the copy cannot be made. A new file needs none. */
void migration_copy_keep(struct store *store);

/* Removes those that have had their time. */
void migration_copy_expire(struct store *store, int64_t now);

#endif
