/* store/transaction.h - changing the database all at once or not at all, and its failures.
 *
 * Failures stick. After one, every call in store/ does nothing and finds nothing until the
 * transaction ends, so a caller makes its changes and checks once, at the commit:
 *     store_begin(store);
 *     game_add_move(store, &game, "e2e4", now);
 *     outbox_add(store, &reply);
 *     if (!store_commit(store)) log_error("%s", store_error(store)); */
#ifndef STORE_TRANSACTION_H
#define STORE_TRANSACTION_H

#include <stdbool.h>

struct store;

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

/* Whether damage has ever been met. From then on, nothing is written. */
bool store_is_corrupt(const struct store *store);

/* The cause of the latest failure. */
const char *store_error(const struct store *store);

#endif
