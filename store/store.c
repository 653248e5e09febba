#include "store/store.h"

#include "rules/out_of_memory.h"
#include "store/migration_copy.h"
#include "store/restore_marker.h"
#include "store/schema.h"
#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Long enough for another process's short write; the service's one thread waits meanwhile. */
enum { BUSY_TIMEOUT_MS = 600, BUSY_TIMEOUT_BESIDE_MS = 30000 };

/* Up to this size, reading all of the file at the start takes a fraction of a second. */
enum { LARGEST_CHECKED = 32 << 20 };

static void check_file(struct store *store)
{
    struct stat status = {0};
    fstat(store->lock, &status);
    if (status.st_size <= LARGEST_CHECKED || !store_is_current(store))
        store_verify(store);
    if (!store->failure && status.st_mode & 077) /* as after a copy; its log takes the same mode */
        fchmod(store->lock, 0600);
}

enum access { ALONE, BESIDE, TO_READ };

/* flock is apart from SQLite's own locks, and follows the file under any of its names. */
static void take_lock(struct store *store, const char *if_taken)
{
    if (flock(store->lock, LOCK_EX | LOCK_NB) != 0)
        store_refuse(store, errno == EWOULDBLOCK ? if_taken : strerror(errno));
}

/* SQLite does not fail where it cannot have that mode; it answers with the one that it keeps. */
static void enter_wal_mode(struct store *store)
{
    const char *mode = sql_text(store, "PRAGMA journal_mode = WAL", NO_ARGS);
    if (!mode || strcmp(mode, "wal") != 0)
        store_refuse(store, "SQLite cannot use WAL mode there. Keep it on a local disk");
}

static const char *uri_of(struct store *store, const char *path, const char *parameters)
{
    const char *uri = "file:";
    for (; *path; path++)
        uri = scratch_printf(&store->rows, "%s%%%02x", uri, (unsigned char)*path);
    return scratch_join(&store->rows, uri, "?", parameters);
}

static void open_connection(struct store *store, const char *name, enum access access)
{
    int mode = access == TO_READ ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    if (sqlite3_open_v2(name, &store->db, mode | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, NULL))
        store_refuse(store, sqlite3_errmsg(store->db));
}

/* To read in WAL mode, SQLite writes an index beside the file, which a full or read-only disk does
 * not allow. With no bot running and none let in, it can do without locks and keep the index in
 * memory; and if there is no log, it needs no index. */
static void reconnect_without_writing(struct store *store)
{
    if ((store->failure != SQLITE_CANTOPEN && store->failure != SQLITE_READONLY &&
         store->failure != SQLITE_IOERR && store->failure != SQLITE_FULL) ||
        flock(store->lock, LOCK_SH | LOCK_NB) != 0)
        return;
    struct stat log;
    const char *path = scratch_string(&store->rows, sqlite3_db_filename(store->db, "main"));
    if (stat(scratch_join(&store->rows, path, "-journal"), &log) == 0)
        return; /* a half-made change, which only a writer can undo */
    bool has_log = stat(scratch_join(&store->rows, path, "-wal"), &log) == 0 && log.st_size > 0;
    sql_finalize(store);
    sqlite3_close(store->db);
    store_check(store);
    open_connection(store, uri_of(store, path, has_log ? "vfs=unix-none" : "immutable=1"), TO_READ);
    if (store->failure)
        return;
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_exec(store->db, "PRAGMA main.locking_mode = EXCLUSIVE", NULL, NULL, NULL);
    schema_check(store);
}

static void connect(struct store *store, const char *path, enum access access)
{
    bool is_beside = access != ALONE;
    open_connection(store, scratch_join(&store->rows, path[0] == '/' ? "" : "./", path), access);
    if (store->failure)
        return;
    store->busy_timeout_ms = is_beside ? BUSY_TIMEOUT_BESIDE_MS : BUSY_TIMEOUT_MS;
    sqlite3_busy_timeout(store->db, store->busy_timeout_ms);
    schema_check(store);
    if (access == TO_READ) {
        reconnect_without_writing(store);
        return;
    }
    check_file(store);
    if (store->failure) /* even closing would fold its log into a file that is not ours to change */
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    else if (is_beside && !store_is_current(store))
        take_lock(store, "an older chatmate is running on it, and must be restarted first");
    if (!store_is_current(store))
        migration_copy_keep(store);
    enter_wal_mode(store);
    sql_script(store, "PRAGMA synchronous = FULL;"
                      "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                      "PRAGMA temp_store = MEMORY");
    if (!store->failure)
        schema_migrate(store);
    if (is_beside)
        flock(store->lock, LOCK_UN);
}

/* So that a file which root makes before the service's first start is still the service's. */
static void give_to_folders_owner(struct store *store, const char *path)
{
    struct stat file, folder;
    if (geteuid() == 0 && fstat(store->lock, &file) == 0 && file.st_size == 0 &&
        stat(dirname(scratch_string(&store->rows, path)), &folder) == 0 &&
        fchown(store->lock, folder.st_uid, folder.st_gid) != 0)
        store_refuse(store, strerror(errno));
}

/* Spares every allocation a lock, and every temporary table a block of 20 pages. SQLite ignores
 * this once it is in use. */
static void configure_library(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, false);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

static struct store *open_file(const char *path, enum access access, char error[STORE_ERROR_SIZE])
{
    configure_library();
    struct store *store = calloc(1, sizeof *store);
    if (!store)
        out_of_memory();
    store->lock = open(path, (access == TO_READ ? O_RDONLY : O_RDWR | O_CREAT) | O_CLOEXEC, 0600);
    store->writing.file = access == TO_READ ? -1 : store->lock;
    struct stat status;
    if (store->lock < 0)
        store_refuse(store, strerror(errno));
    else if (fstat(store->lock, &status) == 0 && S_ISDIR(status.st_mode))
        store_refuse(store, "that is a folder. Name a file in it"); /* SQLite blames the disk */
    else if (access == ALONE)
        take_lock(store, "another chatmate is already running on it");
    if (!store->failure && restore_marker_is(store->lock))
        store_refuse_as_unfit(store, "a restore was interrupted. Run chatmate restore again");
    if (!store->failure && access == BESIDE)
        give_to_folders_owner(store, path);
    if (!store->failure)
        connect(store, path, access);
    if (!store->failure)
        return store;
    snprintf(error, STORE_ERROR_SIZE, "%s", store->error);
    bool is_unfit = store->is_unfit || store->is_corrupt || store->failure == SQLITE_NOTADB;
    store_close(store);
    errno = is_unfit ? EBADMSG : EIO;
    return NULL;
}

struct store *store_open(const char *path, char error[STORE_ERROR_SIZE])
{
    return open_file(path, ALONE, error);
}

struct store *store_open_beside(const char *path, char error[STORE_ERROR_SIZE])
{
    return open_file(path, BESIDE, error);
}

struct store *store_open_to_read(const char *path, char error[STORE_ERROR_SIZE])
{
    return open_file(path, TO_READ, error);
}

/* Read-only, so that our transactions never lock it. A temporary view hides our own table. */
void store_borrow_library(struct store *store, const char *path)
{
    sql_run(store, "ATTACH ? AS library", ARGS(TEXT(uri_of(store, path, "mode=ro"))));
    sql_int(store, "SELECT 1 FROM library.puzzle, library.opening LIMIT 1", NO_ARGS);
    sql_script(store, "CREATE TEMP VIEW puzzle AS SELECT * FROM library.puzzle;"
                      "CREATE TEMP VIEW opening AS SELECT * FROM library.opening");
    /* An older library has no themes. */
    sql_int(store, "SELECT 1 FROM library.puzzle_themes LIMIT 1", NO_ARGS);
    sql_script(store, "CREATE TEMP VIEW puzzle_themes AS SELECT * FROM library.puzzle_themes;"
                      "CREATE TEMP VIEW puzzle_by_motif AS SELECT * FROM library.puzzle_by_motif");
    store_check(store);
}

void store_close(struct store *store)
{
    if (!store)
        return;
    sql_finalize(store);
    sqlite3_close(store->db);
    if (store->lock >= 0) /* last: closing any descriptor of the file drops SQLite's locks */
        close(store->lock);
    store_free_rows(store);
    free(store->sweep.key);
    free(store);
}

bool store_is_current(struct store *store)
{
    return schema_is_current(store);
}

void store_verify(struct store *store)
{
    const char *verdict = sql_text(store, "PRAGMA quick_check(1)", NO_ARGS);
    if (verdict && strcmp(verdict, "ok") != 0)
        store_refuse_as_unfit(store, scratch_printf(&store->rows, "it is corrupt: %s", verdict));
}

void store_free_rows(struct store *store)
{
    scratch_free(&store->rows);
}
