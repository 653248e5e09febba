#include "store/unfinished.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define PREFIX ".chatmate-unfinished."
#define JOURNAL "-journal"

static struct unfinished *volatile open_ones;

static const char *folder_of(const char *place, char room[PATH_MAX])
{
    snprintf(room, PATH_MAX, "%s", place);
    return dirname(room);
}

static void remove_abandoned(const char *folder_path)
{
    DIR *folder = opendir(folder_path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (fnmatch(PREFIX "??????", entry->d_name, 0) != 0)
            continue;
        int file =
            openat(dirfd(folder), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (file < 0)
            continue;
        if (flock(file, LOCK_EX | LOCK_NB) == 0) {
            char journal[NAME_MAX + sizeof JOURNAL];
            snprintf(journal, sizeof journal, "%s" JOURNAL, entry->d_name);
            unlinkat(dirfd(folder), journal, 0);
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
        close(file);
    }
    closedir(folder);
}

/* Until it is locked, another process may take it for abandoned. */
static bool create_locked(struct unfinished *out, const char *folder)
{
    for (struct stat status = {0}; status.st_nlink == 0;) {
        char path[PATH_MAX - sizeof JOURNAL];
        if (out->file >= 0)
            close(out->file);
        /* mkostemp refuses a name that was cut short. To SQLite, "file:" would start a URI. */
        snprintf(path, sizeof path, "%s%s/" PREFIX "XXXXXX", folder[0] == '/' ? "" : "./", folder);
        out->file = mkostemp(path, O_CLOEXEC);
        if (out->file < 0)
            return false;
        snprintf(out->path, sizeof out->path, "%s", path);
        snprintf(out->journal, sizeof out->journal, "%s" JOURNAL, path);
        if (flock(out->file, LOCK_EX) != 0 || fstat(out->file, &status) != 0)
            return false;
    }
    return true;
}

bool unfinished_open(struct unfinished *out, const char *place, const struct stat *owner)
{
    char room[PATH_MAX];
    const char *folder = folder_of(place, room);
    *out = (struct unfinished){.file = -1, .next = open_ones};
    open_ones = out;
    remove_abandoned(folder);
    return create_locked(out, folder) && (!owner || geteuid() != 0 || owner->st_uid == 0 ||
                                          fchown(out->file, owner->st_uid, owner->st_gid) == 0);
}

bool unfinished_sync_folder(const char *place)
{
    char room[PATH_MAX];
    int folder = open(folder_of(place, room), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return errno == EACCES; /* a drop box, which can be written but not read */
    bool is_synced = fsync(folder) == 0;
    close(folder);
    return is_synced;
}

bool unfinished_put(struct unfinished *unfinished, const char *place)
{
    if (fsync(unfinished->file) != 0 || rename(unfinished->path, place) != 0)
        return false;
    unfinished->path[0] = '\0';
    return unfinished_sync_folder(place);
}

static void remove_files(const struct unfinished *unfinished)
{
    if (unfinished->path[0]) {
        unlink(unfinished->journal);
        unlink(unfinished->path);
    }
}

void unfinished_close(struct unfinished *unfinished)
{
    int cause = errno;
    remove_files(unfinished);
    if (unfinished->file >= 0)
        close(unfinished->file);
    struct unfinished *volatile *link = &open_ones;
    while (*link != unfinished)
        link = &(*link)->next;
    *link = unfinished->next;
    errno = cause;
}

static void remove_all_and_end(int number)
{
    for (const struct unfinished *each = open_ones; each; each = each->next)
        remove_files(each);
    signal(number, SIG_DFL);
    raise(number);
}

void unfinished_handle_signals(void)
{
    static const int endings[] = {SIGINT, SIGHUP, SIGTERM};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], remove_all_and_end) == SIG_IGN) /* as under nohup */
            signal(endings[i], SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}
