/* store/restore.h - putting a copy in a database's place.
 *
 * A database and its log cannot be replaced in one step, and neither is any good with another's
 * half. So while they are exchanged, a marker stands in the database's place, on which no bot
 * starts. Whenever the process dies, the place holds the old whole, the new whole, or the marker;
 * restoring again then finishes the job. */
#ifndef STORE_RESTORE_H
#define STORE_RESTORE_H

#include "store/store.h"

#include <limits.h>

struct restoration {
    char kept[PATH_MAX]; /* what was replaced, with its -wal and .key; empty if there was nothing */
    bool has_brought_key;
    bool lacks_key; /* the copy has a Matrix account, and there is no key file in either place */
    char error[STORE_ERROR_SIZE];
};

/* `source` is a backup or a stopped bot's database, of this version or an older one, and is not
 * changed. Its key file comes along; if it has none, the database's own stays. The accounts' state
 * under the topics `left_out`, which end with NULL, is dropped. Root gives the files to the owner
 * of their folder, or if that is root to the owner of the old database.
 * False with `error` set if either file is in use, or `source` is damaged, foreign or newer. */
bool store_restore(const char *source, const char *database, const char *const *left_out,
                   struct restoration *out);

#endif
