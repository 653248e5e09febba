#include "store/checked_copy.h"

#include "store/sql.h"

#include <fcntl.h>
#include <string.h>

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

void checked_copy_write(struct store *store, const struct unfinished *copy,
                        const char *const *left_out)
{
    if (store->failure)
        return;
    sql_run(store, "VACUUM INTO ?", ARGS(TEXT(copy->path)));
    find_true_cause(store, copy);
    if (!store->failure)
        trim_and_check(store, copy->path, left_out);
}
