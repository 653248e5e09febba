#include "store/daily_backup.h"

#include "store/backup.h"
#include "store/backup_status.h"
#include "store/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool make_folder(const char *folder, const struct stat *owner)
{
    if (mkdir(folder, 0700) != 0)
        return errno == EEXIST;
    return geteuid() != 0 || lchown(folder, owner->st_uid, owner->st_gid) == 0;
}

static int is_daily_copy(const struct dirent *entry)
{
    return fnmatch(BACKUP_DAILY_PATTERN, entry->d_name, 0) == 0;
}

/* Today's need not be the last by name, if the clock was once ahead. */
static void rotate(struct scratch *scratch, const char *folder, const char *todays)
{
    struct dirent **copies = NULL;
    int count = scandir(folder, &copies, is_daily_copy, alphasort);
    for (int i = 0, left = count; i < count; i++) {
        const char *path = scratch_join(scratch, folder, "/", copies[i]->d_name);
        if (left > DAILY_BACKUPS_KEPT && strcmp(path, todays) != 0) {
            unlink(scratch_join(scratch, path, KEY_FILE_ENDING));
            unlink(path);
            left--;
        }
        free(copies[i]);
    }
    free((void *)copies);
}

/* On a full disk the note may stay empty, which still tells of a failure. */
static void note_failure(const char *path, const char *cause, const struct stat *owner)
{
    struct unfinished note;
    if (unfinished_open(&note, path, owner)) {
        dprintf(note.file, "%s\n", cause);
        unfinished_put(&note, path);
    }
    unfinished_close(&note);
}

static bool copy(const char *database, const char *path, const struct backup_terms *terms,
                 char error[STORE_ERROR_SIZE])
{
    struct store *store = store_open_to_read(database, error);
    if (!store)
        return false;
    backup_write(store, path, terms);
    bool is_copied = store_check(store);
    snprintf(error, STORE_ERROR_SIZE, "%s", store_error(store));
    store_close(store);
    return is_copied;
}

bool daily_backup_make(const char *database, const char *const *left_out, int64_t now,
                       char path[PATH_MAX], char error[STORE_ERROR_SIZE])
{
    struct scratch scratch = {0};
    const char *folder = scratch_join(&scratch, database, BACKUP_FOLDER_ENDING);
    const char *note = scratch_join(&scratch, folder, "/" BACKUP_FAILURE_NOTE);
    char day[sizeof "2026-12-31"];
    strftime(day, sizeof day, "%F", gmtime_r(&(time_t){now / 1000}, &(struct tm){0}));
    snprintf(path, PATH_MAX, "%s/%s.db", folder, day);

    struct stat owner;
    const struct backup_terms terms = {left_out, scratch_join(&scratch, database, KEY_FILE_ENDING),
                                       &owner};
    bool is_made = false;
    if ((stat(database, &owner) != 0 &&
         stat(dirname(scratch_string(&scratch, database)), &owner) != 0) ||
        !make_folder(folder, &owner)) {
        snprintf(error, STORE_ERROR_SIZE, "%s", strerror(errno));
    } else if (copy(database, path, &terms, error)) {
        is_made = true;
        unlink(note);
        rotate(&scratch, folder, path);
    } else {
        note_failure(note, error, &owner);
    }
    scratch_free(&scratch);
    return is_made;
}
