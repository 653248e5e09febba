#include "store/restore.h"

#include "store/backup.h"
#include "store/restore_marker.h"
#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

struct place {
    const char *path; /* with links followed, as SQLite does to name the log */
    const char *key_file;
    int file;
    bool is_made_here;
    struct stat status, owner;
};

static const char *const LOG_ENDINGS[] = {"-wal", "-journal", "-shm", NULL};

static void check_source(struct store *source)
{
    if (sql_int(source, "PRAGMA user_version", NO_ARGS) == 0)
        store_refuse(source, "it is empty");
    if (flock(source->lock, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        store_refuse(source, "a chatmate is running on it. Stop that first");
    store_verify(source);
}

static void refuse_place(struct store *source, const struct place *place, const char *reason)
{
    store_refuse(source, scratch_printf(&source->rows, "%s: %s", place->path, reason));
}

/* A bot holds the first kind of lock, and any program that has it open in SQLite the second. */
static void lock_place(struct store *source, struct place *place)
{
    struct stat from;
    struct flock whole = {.l_type = F_WRLCK};
    place->is_made_here = access(place->path, F_OK) != 0;
    place->file = open(place->path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (place->file < 0 || fstat(place->file, &place->status) != 0 ||
        fstat(source->lock, &from) != 0 ||
        stat(dirname(scratch_string(&source->rows, place->path)), &place->owner) != 0)
        refuse_place(source, place, strerror(errno));
    else if (!S_ISREG(place->status.st_mode))
        refuse_place(source, place, "that is not a regular file");
    else if (from.st_dev == place->status.st_dev && from.st_ino == place->status.st_ino)
        store_refuse(source, "it is the database itself");
    else if (flock(place->file, LOCK_EX | LOCK_NB) != 0)
        refuse_place(source, place,
                     errno == EWOULDBLOCK ? "a chatmate is running on it. Stop it first, as with "
                                            "sudo systemctl stop chatmate"
                                          : strerror(errno));
    else if (fcntl(place->file, F_OFD_SETLK, &whole) != 0)
        refuse_place(source, place, "another program has it open, such as an import or a backup");
}

/* The empty file that was made to be locked is given away too, since it stays if we are killed. */
static void choose_owner(struct store *source, struct place *place)
{
    if (place->owner.st_uid == 0)
        place->owner = place->status;
    else if (place->is_made_here && geteuid() == 0 &&
             fchown(place->file, place->owner.st_uid, place->owner.st_gid) != 0)
        refuse_place(source, place, strerror(errno));
}

static bool link_if_there(const char *path, const char *name)
{
    return linkat(AT_FDCWD, path, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0 || errno == ENOENT;
}

/* Second names need no room, and work on a file that is too damaged to copy. */
static bool keep_old(struct scratch *scratch, const struct place *place, char kept[PATH_MAX])
{
    char when[sizeof "2026-12-31-235959"];
    bool has_games = place->status.st_size > 0 && !restore_marker_is(place->file);
    if (!has_games && access(place->key_file, F_OK) != 0)
        return true;
    const char *name, *key_name;
    time_t now = time(NULL);
    do {
        strftime(when, sizeof when, "%F-%H%M%S", gmtime_r(&now, &(struct tm){0}));
        name = scratch_join(scratch, place->path, ".replaced-", when);
        key_name = scratch_join(scratch, name, KEY_FILE_ENDING);
        now++;
    } while (access(name, F_OK) == 0 || access(key_name, F_OK) == 0);
    bool is_kept = link_if_there(place->key_file, key_name);
    if (has_games) {
        snprintf(kept, PATH_MAX, "%s", name);
        for (const char *const *ending = LOG_ENDINGS; *ending && is_kept; ending++)
            is_kept = strcmp(*ending, "-shm") == 0 || /* an index, which SQLite makes again */
                      link_if_there(scratch_join(scratch, place->path, *ending),
                                    scratch_join(scratch, name, *ending));
        is_kept = is_kept && link(place->path, name) == 0;
    }
    return is_kept && unfinished_sync_folder(name);
}

static bool remove_logs(struct scratch *scratch, const char *path)
{
    for (const char *const *ending = LOG_ENDINGS; *ending; ending++)
        if (unlink(scratch_join(scratch, path, *ending)) != 0 && errno != ENOENT)
            return false;
    return unfinished_sync_folder(path);
}

static void exchange(struct store *source, const struct place *place, struct unfinished *copy,
                     struct unfinished *key, struct restoration *out)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    struct unfinished marker;
    if (!unfinished_open(&marker, place->path, &place->owner) ||
        !restore_marker_write(marker.file) || fsync(copy->file) != 0 ||
        !keep_old(&source->rows, place, out->kept) || !unfinished_put(&marker, place->path) ||
        !remove_logs(&source->rows, place->path) ||
        (out->has_brought_key && !unfinished_put(key, place->key_file)) ||
        !unfinished_put(copy, place->path))
        refuse_place(source, place, strerror(errno));
    unfinished_close(&marker);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static void copy_to_place(struct store *source, const struct place *place,
                          const struct backup_terms *terms, struct restoration *out)
{
    struct unfinished copy, key;
    out->has_brought_key = backup_prepare_key(source, place->key_file, terms, &key);
    out->lacks_key = !out->has_brought_key && access(place->key_file, F_OK) != 0 &&
                     sql_int(source, "SELECT 1 FROM account WHERE name GLOB 'matrix*'", NO_ARGS);
    backup_prepare(source, place->path, terms, &copy);
    if (!source->failure)
        exchange(source, place, &copy, &key, out);
    else if (place->is_made_here)
        unlink(place->path);
    unfinished_close(&copy);
    unfinished_close(&key);
}

bool store_restore(const char *source_path, const char *database, const char *const *left_out,
                   struct restoration *out)
{
    *out = (struct restoration){0};
    struct store *source = store_open_to_read(source_path, out->error);
    if (!source)
        return false;
    char real[PATH_MAX];
    struct place place = {.path = realpath(database, real) ? real : database,
                          .key_file = scratch_join(&source->rows, database, KEY_FILE_ENDING),
                          .file = -1};
    const struct backup_terms terms = {
        left_out, scratch_join(&source->rows, source_path, KEY_FILE_ENDING), &place.owner};
    check_source(source);
    if (!source->failure)
        lock_place(source, &place);
    if (!source->failure)
        choose_owner(source, &place);
    if (!source->failure)
        copy_to_place(source, &place, &terms, out);
    bool is_restored = store_check(source);
    if (!is_restored)
        snprintf(out->error, sizeof out->error, "%s", store_error(source));
    if (place.file >= 0)
        close(place.file);
    store_close(source);
    return is_restored;
}
