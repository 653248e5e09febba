/* store/schema.h - the schema's versions; for store/store.c alone.
 * Version N is what store/migrations/1.sql to N.sql make, and is kept in SQLite's user_version.
 * A released migration never changes: add the next one, and list it in schema.c. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "store/transaction.h"

/* Fails the store if the file is another program's or a newer version's. Writes nothing. */
void schema_check(struct store *store);

bool schema_is_current(struct store *store);

/* Applies the missing migrations, all or none; fails the store if that does not work. */
void schema_migrate(struct store *store);

#endif
