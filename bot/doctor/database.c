#include "bot/doctor/checkup.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { LEAST_FREE_MB = 50 };

/* UINT64_MAX if that is not known. */
static uint64_t free_bytes(const char *path)
{
    struct statvfs disk;
    return statvfs(path, &disk) == 0 ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

static void check_folder(struct checkup *checkup, const char *path)
{
    const char *folder = dirname(scratch_string(&checkup->scratch, path));
    if (access(folder, W_OK | X_OK) != 0)
        report(checkup, PROBLEM, "database",
               "cannot write to %s: %s. Give that folder to the bot's user, or set CHATMATE_DB",
               folder, strerror(errno));
    else if (free_bytes(folder) >> 20 < LEAST_FREE_MB)
        report(checkup, PROBLEM, "database", "the disk of %s has under %d MB left. Free some space",
               folder, LEAST_FREE_MB);
}

void check_database(struct checkup *checkup)
{
    const char *path = config_database(checkup->config, false);
    if (!path) {
        report(checkup, PROBLEM, "database",
               "it has no place. Set CHATMATE_DB to a path in a folder that the bot can write");
        return;
    }
    if (!check_service_files(checkup, path))
        return;
    check_folder(checkup, path);
    struct stat status = {0};
    if (stat(path, &status) != 0 && errno == ENOENT) {
        report(checkup, FINE, "database", "%s will be made at the first start", path);
        return;
    }
    char error[STORE_ERROR_SIZE];
    struct store *store = store_open_to_read(path, error);
    if (store)
        store_verify(store);
    if (!store || !store_check(store)) {
        report(checkup, PROBLEM, "database",
               "cannot use %s: %s. Check CHATMATE_DB and who owns the file; upgrade chatmate if "
               "the file is newer, or restore a backup if it is corrupt",
               path, store ? store_error(store) : error);
        store_close(store);
        return;
    }
    checkup->store = store;
    uint64_t room_to_migrate = store_is_current(store) ? 0 : 2 * (uint64_t)status.st_size;
    if (access(path, W_OK) != 0)
        report(checkup, PROBLEM, "database", "cannot write to %s: %s. Give it to the bot's user",
               path, strerror(errno));
    else if (free_bytes(path) < room_to_migrate)
        report(checkup, PROBLEM, "database",
               "%s must be copied and migrated at the next start, which takes about %.1f MB. Free "
               "that much on its disk",
               path, (double)room_to_migrate / 1e6);
    else
        report(checkup, FINE, "database", "%s is sound%s", path,
               store_is_current(store) ? "" : ", and will be migrated at the next start");
}
