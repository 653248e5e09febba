/* store/backup.h - copying a database while it is in use, and the key file that goes with it.
 * Copies have mode 0600, and appear whole or not at all. Each function fails the store if it does
 * not work, and does nothing on a store that has failed:
 *     backup_write(store, path, &(struct backup_terms){0});
 *     if (!store_check(store)) log_error("%s", store_error(store)); */
#ifndef STORE_BACKUP_H
#define STORE_BACKUP_H

#include "store/store.h"
#include "store/unfinished.h"

#define KEY_FILE_ENDING ".key" /* after the path of a database, or of a copy */

struct backup_terms {
    const char *const *left_out; /* topics of the accounts' state, ending with NULL; or NULL */
    const char *key_file;        /* copied too if it is there; or NULL */
    const struct stat *owner;    /* whose the copies become if root makes them; or NULL */
};

/* Checks the database, writes it as it stands at one moment to `path`, and checks what it wrote.
 * It can replace an earlier backup, but nothing else. */
void backup_write(struct store *store, const char *path, const struct backup_terms *terms);

/* The two halves of that, for a caller who puts the files in place. Each opens `out`, to be closed
 * in any case. The second returns whether there is a key file. */
void backup_prepare(struct store *store, const char *path, const struct backup_terms *terms,
                    struct unfinished *out);
bool backup_prepare_key(struct store *store, const char *path, const struct backup_terms *terms,
                        struct unfinished *out);

#endif
