/* store/store.h - the database: opening it, and transactions.
 *
 * Failures stick. After one, every call in store/ does nothing and finds nothing until the
 * transaction ends, so a caller makes its changes and checks once, at the commit:
 *     store_begin(store);
 *     game_add_move(store, &game, "e2e4", now);
 *     outbox_add(store, &reply);
 *     if (!store_commit(store)) log_error("%s", store_error(store));
 *
 * Strings and lists that store/ returns belong to the store, and live until store_free_rows.
 * Row ids are never 0, so 0 means none. Times are milliseconds since 1970. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdbool.h>
#include <stdint.h>

enum { STORE_ERROR_SIZE = 400 };

struct store;

/* Opens the file, or creates it with mode 0600, and brings its schema up to date. Holds a lock
 * until store_close or the process's death. Returns NULL with the reason in `error` if the file
 * is in use, from a newer version, corrupt or not ours; it is then left untouched. */
struct store *store_open(const char *path, char error[STORE_ERROR_SIZE]);
void store_close(struct store *store);

/* The same for a tool that may run beside the service: it takes the lock only to migrate. */
struct store *store_open_beside(const char *path, char error[STORE_ERROR_SIZE]);

/* For a file that is there already. It is never changed, so its schema may be an older one. */
struct store *store_open_to_read(const char *path, char error[STORE_ERROR_SIZE]);

/* From here on, reads puzzles and openings from that other database, if it can be read. */
void store_borrow_library(struct store *store, const char *path);

void store_begin(struct store *store);

/* True once the changes are on the disk. False if anything failed; all is then rolled back. */
bool store_commit(struct store *store);

/* Lets the reads in between share one lock, until the first write. Only outside a transaction. */
void store_begin_reading(struct store *store);
void store_end_reading(struct store *store);

/* A step is a part of a transaction that can be refused alone. */
void store_begin_step(struct store *store);

/* False if the step broke a constraint or called store_refuse: it is undone, and the transaction
 * goes on. A failure of the disk is left for store_commit. */
bool store_end_step(struct store *store);

/* Fails the step, for rows that make no sense to their reader. */
void store_refuse(struct store *store, const char *reason);

/* Whether something has failed in this transaction, or since the last one ended. */
bool store_failed(const struct store *store);

/* For reads outside a transaction: false if one has failed. The store then works again. */
bool store_check(struct store *store);

/* Whether the schema is the latest. */
bool store_is_current(struct store *store);

/* Reads every page, and fails the store if one is damaged. */
void store_verify(struct store *store);

/* Whether damage has ever been met. From then on, nothing is written. */
bool store_is_corrupt(const struct store *store);

/* The cause of the latest failure. */
const char *store_error(const struct store *store);

/* Frees every string and list returned so far. */
void store_free_rows(struct store *store);

#endif
