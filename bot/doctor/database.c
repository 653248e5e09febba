#include "bot/doctor/checkup.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { LEAST_FREE_MB = 50 };

static void check_folder(struct checkup *checkup, const char *path)
{
    const char *folder = dirname(scratch_string(&checkup->scratch, path));
    struct statvfs disk;
    if (access(folder, W_OK | X_OK) != 0)
        report(checkup, PROBLEM, "database",
               "cannot write to %s: %s. Give that folder to the bot's user, or set CHATMATE_DB",
               folder, strerror(errno));
    else if (statvfs(folder, &disk) == 0 &&
             (uint64_t)disk.f_bavail * disk.f_frsize >> 20 < LEAST_FREE_MB)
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
    struct stat status;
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
    if (access(path, W_OK) != 0)
        report(checkup, PROBLEM, "database", "cannot write to %s: %s. Give it to the bot's user",
               path, strerror(errno));
    else
        report(checkup, FINE, "database", "%s is sound%s", path,
               store_is_current(store) ? "" : ", and will be migrated at the next start");
}
