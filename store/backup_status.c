#include "store/backup_status.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* 0 if there is no such file. */
static int64_t written_at(DIR *folder, const char *name)
{
    struct stat file;
    if (fstatat(dirfd(folder), name, &file, 0) != 0)
        return 0;
    return (int64_t)file.st_mtim.tv_sec * 1000 + file.st_mtim.tv_nsec / 1000000;
}

static void count_copies(DIR *folder, struct backup_status *status)
{
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (fnmatch(BACKUP_DAILY_PATTERN, entry->d_name, 0) != 0)
            continue;
        int64_t at = written_at(folder, entry->d_name);
        status->copies++;
        status->good_at = at > status->good_at ? at : status->good_at;
    }
}

static void read_cause(DIR *folder, char cause[BACKUP_CAUSE_SIZE])
{
    int note = openat(dirfd(folder), BACKUP_FAILURE_NOTE, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (note < 0 || read(note, cause, BACKUP_CAUSE_SIZE - 1) <= 0)
        snprintf(cause, BACKUP_CAUSE_SIZE, "the cause could not be noted; the disk may be full");
    cause[strcspn(cause, "\n")] = '\0';
    if (note >= 0)
        close(note);
}

struct backup_status backup_status_read(const char *database, int64_t now)
{
    struct backup_status status = {.standing = BACKUPS_NEVER_SCHEDULED};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s" BACKUP_FOLDER_ENDING, database);
    DIR *folder = opendir(path);
    if (!folder) {
        if (errno == ENOENT)
            return status;
        status = (struct backup_status){.standing = BACKUPS_FAILED, .failed_at = now};
        snprintf(status.cause, sizeof status.cause, "their folder cannot be read: %s",
                 strerror(errno));
        return status;
    }
    count_copies(folder, &status);
    status.failed_at = written_at(folder, BACKUP_FAILURE_NOTE);
    int64_t waited = now - (status.copies ? status.good_at : written_at(folder, "."));
    if (status.failed_at) {
        status.standing = BACKUPS_FAILED;
        read_cause(folder, status.cause);
    } else {
        status.standing =
            waited > (int64_t)BACKUP_OVERDUE_HOURS * 3600000 ? BACKUPS_OVERDUE : BACKUPS_GOOD;
    }
    closedir(folder);
    return status;
}
