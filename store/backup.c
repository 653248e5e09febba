#include "store/backup.h"

#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A copy has a rollback journal until a bot runs on it, so the mode tells a backup from the real
 * one. */
static void check_replaceable(struct store *store, const char *path)
{
    char error[STORE_ERROR_SIZE];
    struct stat status;
    const char *ending = strrchr(path, '-');
    if (ending && strcmp(ending, "-wal") == 0) /* which may be empty */
        store_refuse(store, "that is the name of a database's log");
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0))
        return;
    struct store *old = S_ISREG(status.st_mode) ? store_open_to_read(path, error) : NULL;
    const char *mode = old ? sql_text(old, "PRAGMA journal_mode", NO_ARGS) : NULL;
    if (!mode || strcmp(mode, "wal") == 0)
        store_refuse(store, "something other than a backup is there already");
    store_close(old);
}

static void leave_out(struct store *store, const char *copy, const char *const *topics)
{
    sqlite3 *db = NULL;
    int code = sqlite3_open_v2(copy, &db, SQLITE_OPEN_READWRITE, NULL);
    for (; code == SQLITE_OK && *topics; topics++)
        code = sqlite3_exec(
            db,
            scratch_adopt(
                &store->rows,
                sqlite3_mprintf(
                    "PRAGMA secure_delete = ON; DELETE FROM account_state WHERE topic = %Q",
                    *topics),
                sqlite3_free),
            NULL, NULL, NULL);
    if (code != SQLITE_OK)
        store_refuse(store, sqlite3_errmsg(db));
    sqlite3_close(db);
}

static void put_in_place(struct store *store, int file, const char *copy, const char *path)
{
    int folder =
        open(dirname(scratch_string(&store->rows, path)), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fsync(file) != 0 || rename(copy, path) != 0 || (folder >= 0 && fsync(folder) != 0))
        store_refuse(store, strerror(errno));
    if (folder >= 0)
        close(folder);
}

bool store_backup(struct store *store, const char *path, const char *const *topics)
{
    char *copy = scratch_printf(&store->rows, "%s%s.XXXXXX", path[0] == '/' ? "" : "./", path);
    int file = mkostemp(copy, O_CLOEXEC);
    if (file < 0)
        store_refuse(store, strerror(errno));
    check_replaceable(store, path);
    store_verify(store);
    sql_run(store, "VACUUM INTO ?", ARGS(TEXT(copy)));
    if (!store->failure)
        leave_out(store, copy, topics);
    if (!store->failure)
        put_in_place(store, file, copy, path);
    if (file >= 0) {
        close(file);
        unlink(copy); /* if it has not been renamed */
    }
    return store_check(store);
}
