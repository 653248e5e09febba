#include "store/backup.h"

#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { KEY_FILE_SIZE = 128 };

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
    enum { WRITE_VERSION_AT = 18, ROLLBACK_JOURNAL = 1 };
    char version = 0;
    if (!old || pread(old->lock, &version, 1, WRITE_VERSION_AT) != 1 || version != ROLLBACK_JOURNAL)
        store_refuse(store, "something other than a backup is there already");
    store_close(old);
}

/* SQLite does not say which file it could not write, and seldom why. So ask for the room again. */
static void find_true_cause(struct store *store, const struct unfinished *copy)
{
    if (store->failure != SQLITE_FULL && store->failure != SQLITE_IOERR &&
        store->failure != SQLITE_CANTOPEN)
        return;
    const char *said = scratch_string(&store->rows, store_error(store));
    store_check(store);
    int64_t size = sql_int(
        store, "SELECT (page_count + 1) * page_size FROM pragma_page_count, pragma_page_size",
        NO_ARGS);
    int cause = size > 0 ? posix_fallocate(copy->file, 0, size) : 0;
    store_refuse(store, cause ? scratch_printf(&store->rows, "%s (the copy needs up to %.1f MB)",
                                               strerror(cause), (double)size / 1e6)
                              : said);
}

static void trim_and_check(struct store *store, const char *copy, const char *const *topics)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *check = NULL;
    int code = sqlite3_open_v2(copy, &db, SQLITE_OPEN_READWRITE, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_exec(db, "PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON", NULL, NULL,
                            NULL);
    for (; code == SQLITE_OK && topics && *topics; topics++) {
        char *sql = sqlite3_mprintf("DELETE FROM account_state WHERE topic = %Q", *topics);
        code = sql ? sqlite3_exec(db, sql, NULL, NULL, NULL) : SQLITE_NOMEM;
        sqlite3_free(sql);
    }
    if (code == SQLITE_OK)
        code = sqlite3_prepare_v2(db, "PRAGMA integrity_check(1)", -1, &check, NULL);
    const char *verdict = code == SQLITE_OK && sqlite3_step(check) == SQLITE_ROW
                              ? (const char *)sqlite3_column_text(check, 0)
                              : NULL;
    if (!verdict)
        store_refuse(store, sqlite3_errmsg(db));
    else if (strcmp(verdict, "ok") != 0)
        store_refuse(store, scratch_printf(&store->rows, "it is corrupt: %s", verdict));
    sqlite3_finalize(check);
    sqlite3_close(db);
}

void backup_prepare(struct store *store, const char *path, const struct backup_terms *terms,
                    struct unfinished *out)
{
    if (!unfinished_open(out, path, terms->owner))
        store_refuse(store, strerror(errno));
    store_verify(store);
    if (store->failure)
        return;
    sql_run(store, "VACUUM INTO ?", ARGS(TEXT(out->path)));
    find_true_cause(store, out);
    if (!store->failure)
        trim_and_check(store, out->path, terms->left_out);
}

bool backup_prepare_key(struct store *store, const char *path, const struct backup_terms *terms,
                        struct unfinished *out)
{
    if (!unfinished_open(out, path, terms->owner))
        store_refuse(store, strerror(errno));
    int file = terms->key_file ? open(terms->key_file, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (!terms->key_file || (file < 0 && errno == ENOENT))
        return false;
    char key[KEY_FILE_SIZE + 1];
    ssize_t size = file < 0 ? -1 : read(file, key, sizeof key);
    if (size != KEY_FILE_SIZE)
        store_refuse(store,
                     scratch_printf(&store->rows, "cannot use the key file %s: %s", terms->key_file,
                                    size < 0 ? strerror(errno) : "it has the wrong size"));
    else if (write(out->file, key, KEY_FILE_SIZE) != KEY_FILE_SIZE)
        store_refuse(store, strerror(errno));
    if (file >= 0)
        close(file);
    return true;
}

void backup_write(struct store *store, const char *path, const struct backup_terms *terms)
{
    const char *key_path = scratch_join(&store->rows, path, KEY_FILE_ENDING);
    struct unfinished copy, key;
    struct stat old_key;
    check_replaceable(store, path);
    bool has_key = backup_prepare_key(store, key_path, terms, &key);
    if (has_key && stat(key_path, &old_key) == 0 && old_key.st_size != KEY_FILE_SIZE)
        store_refuse(store, scratch_printf(&store->rows, "%s is there already, and is no key file",
                                           key_path));
    backup_prepare(store, path, terms, &copy);
    if (!store->failure &&
        ((has_key && !unfinished_put(&key, key_path)) || !unfinished_put(&copy, path)))
        store_refuse(store, strerror(errno));
    unfinished_close(&copy);
    unfinished_close(&key);
}
