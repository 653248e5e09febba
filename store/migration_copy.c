#include "store/migration_copy.h"

#include "store/checked_copy.h"
#include "store/sql.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static const char *path_of_copy(struct store *store, int64_t version)
{
    return scratch_printf(&store->rows, "%s.schema-%" PRId64,
                          sqlite3_db_filename(store->db, "main"), version);
}

void migration_copy_keep(struct store *store)
{
    struct stat owner;
    int64_t version = sql_int(store, "PRAGMA user_version", NO_ARGS);
    if (version == 0)
        return;
    const char *path = path_of_copy(store, version);
    struct unfinished copy;
    if (!unfinished_open(&copy, path, fstat(store->lock, &owner) == 0 ? &owner : NULL))
        store_refuse(store, strerror(errno));
    checked_copy_write(store, &copy, NULL);
    if (!store->failure && !unfinished_put(&copy, path))
        store_refuse(store, strerror(errno));
    unfinished_close(&copy);
    /* Only a lock passes by itself, and each new try would fill the disk again. */
    store->is_unfit |= store->failure && store->failure != SQLITE_BUSY;
    if (!store_check(store))
        store_refuse(store, scratch_printf(&store->rows,
                                           "its schema cannot be updated until a copy is kept, so "
                                           "it is unchanged: %s. The copy goes to %s",
                                           store_error(store), path));
}

void migration_copy_expire(struct store *store, int64_t now)
{
    for (int64_t version = sql_int(store, "PRAGMA user_version", NO_ARGS); --version > 0;) {
        struct stat status;
        const char *path = path_of_copy(store, version);
        if (stat(path, &status) == 0 &&
            now / 1000 - status.st_mtime > (int64_t)MIGRATION_COPY_DAYS * 24 * 3600)
            unlink(path);
    }
}
