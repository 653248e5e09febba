/* store/store.h - the database: opening and closing it. Brings store/transaction.h with it.
 *
 * Strings and lists that store/ returns belong to the store, and live until store_free_rows.
 * Row ids are never 0, so 0 means none. Times are milliseconds since 1970. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/transaction.h"

#include <stdbool.h>
#include <stdint.h>

enum { STORE_ERROR_SIZE = 400 };

/* Opens the file, or creates it with mode 0600, and brings its schema up to date, after keeping a
 * copy (store/migration_copy.h). Holds a lock
 * until store_close or the process's death. Returns NULL with the reason in `error` if the file
 * is in use, from a newer version, corrupt, not ours or denied WAL mode; it is then left untouched.
 * errno is then EBADMSG if the fault is in what the file holds, or if it cannot be migrated.
 */
struct store *store_open(const char *path, char error[STORE_ERROR_SIZE]);
void store_close(struct store *store);

/* The same for a tool that may run beside the service: it takes the lock only to migrate. */
struct store *store_open_beside(const char *path, char error[STORE_ERROR_SIZE]);

/* For a file that is there already. It is never changed, so its schema may be an older one.
 * On a full or read-only disk, no bot can start on it until store_close. */
struct store *store_open_to_read(const char *path, char error[STORE_ERROR_SIZE]);

/* From here on, reads puzzles and openings from that other database, if it can be read. */
void store_borrow_library(struct store *store, const char *path);

/* Whether the schema is the latest. */
bool store_is_current(struct store *store);

/* Reads every page, and fails the store if one is damaged. */
void store_verify(struct store *store);

/* Frees every string and list returned so far. */
void store_free_rows(struct store *store);

#endif
