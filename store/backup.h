/* store/backup.h - copying a database while it is in use. */
#ifndef STORE_BACKUP_H
#define STORE_BACKUP_H

#include "store/store.h"

/* Checks the database, and writes it as it stands at one moment to `path`, with mode 0600 and
 * without the accounts' state under `topics`, which end with NULL. The file appears whole or not at
 * all. It can replace an earlier backup, but nothing else. False, with store_error set, if it
 * fails. */
bool store_backup(struct store *store, const char *path, const char *const *topics);

#endif
