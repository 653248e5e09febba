#include "bot/doctor/checkup.h"
#include "bot/service/unit.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* systemd's, and the folder that child_start_command adds. */
#define SERVICE_PATH "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/usr/games"

static bool read_limits(struct checkup *checkup, struct unit *unit)
{
    return checkup->config->is_the_services && unit_read(unit, &checkup->scratch);
}

/* The service must get through the path as it is written, and to where its links lead. */
static enum unit_access access_to(const struct unit *unit, const char *path)
{
    char real[PATH_MAX];
    enum unit_access as_written = unit_access(unit, path);
    return as_written != UNIT_HIDES && realpath(path, real) ? unit_access(unit, real) : as_written;
}

static bool check_place(struct checkup *checkup, const char *database)
{
    struct unit unit;
    if (!read_limits(checkup, &unit))
        return true;
    char real[PATH_MAX];
    const char *folder =
        dirname(scratch_string(&checkup->scratch, realpath(database, real) ? real : database));
    enum unit_access access =
        unit_access(&unit, database) == UNIT_HIDES ? UNIT_HIDES : access_to(&unit, folder);
    if (access == UNIT_HIDES)
        report(checkup, PROBLEM, "database",
               "the unit hides %s from the service, as it does /home and /tmp. Move the database "
               "and its key file to " INSTALLED_FOLDER ", and set CHATMATE_DB=" INSTALLED_DATABASE,
               database);
    else if (access == UNIT_READS)
        report(checkup, PROBLEM, "database",
               "the unit makes %s read-only for the service. Run \"sudo systemctl edit chatmate\" "
               "and add the lines [Service] and ReadWritePaths=%s, or set "
               "CHATMATE_DB=" INSTALLED_DATABASE,
               folder, folder);
    return access == UNIT_WRITES;
}

static bool check_permission(struct checkup *checkup, const char *path, int needed)
{
    if (access(path, needed) == 0 || errno != EACCES)
        return true;
    struct service_user user = {0};
    struct stat status;
    installation_user(&user);
    if (stat(path, &status) != 0)
        report(checkup, PROBLEM, "database",
               "the user %s cannot reach %s. Open the folders above it with chmod o+x, or set "
               "CHATMATE_DB=" INSTALLED_DATABASE,
               user.name, path);
    else if (status.st_uid == user.uid)
        report(checkup, PROBLEM, "database",
               "the user %s cannot write to %s. Run: sudo chmod u+rwX %s", user.name, path, path);
    else if (S_ISDIR(status.st_mode))
        report(checkup, PROBLEM, "database",
               "the user %s cannot write to %s. Choose a folder that is for the bot alone, and "
               "run: sudo chown -R %s: FOLDER",
               user.name, path, user.name);
    else
        report(checkup, PROBLEM, "database", "the user %s cannot use %s. Run: sudo chown %s: %s",
               user.name, path, user.name, path);
    return false;
}

bool check_service_files(struct checkup *checkup, const char *database)
{
    bool is_allowed = check_place(checkup, database);
    if (!checkup->is_as_service)
        return is_allowed;
    const char *folder = dirname(scratch_string(&checkup->scratch, database));
    if (!check_permission(checkup, folder, W_OK | X_OK))
        return false;
    for (const char *const *ending = DATABASE_ENDINGS; *ending; ending++)
        is_allowed &=
            check_permission(checkup, scratch_printf(&checkup->scratch, "%s%s", database, *ending),
                             strcmp(*ending, ".key") == 0 ? R_OK : R_OK | W_OK);
    return is_allowed;
}

static const char *program_named(struct scratch *scratch, const char *name)
{
    for (char *rest = scratch_string(scratch, SERVICE_PATH); rest;) {
        const char *path = scratch_printf(scratch, "%s/%s", strsep(&rest, ":"), name);
        struct stat status;
        if (lstat(path, &status) == 0)
            return path;
    }
    return NULL;
}

bool check_service_engine(struct checkup *checkup, const char *command)
{
    struct unit unit;
    if (!read_limits(checkup, &unit))
        return true;
    for (char *rest = scratch_string(&checkup->scratch, command); rest;) {
        const char *word = strsep(&rest, " \t\"'=;&|");
        const char *path = *word == '/' ? word
                           : *word      ? program_named(&checkup->scratch, word)
                                        : NULL;
        if (path && access_to(&unit, path) == UNIT_HIDES) {
            report(checkup, PROBLEM, "engine",
                   "the unit hides %s, or what it links to, from the service, as it does /home and "
                   "/tmp. Copy it to /usr/local/bin, and name that in CHATMATE_ENGINE",
                   path);
            return false;
        }
    }
    return true;
}

const char *as_the_service_runs(struct checkup *checkup, const char *command)
{
    return checkup->config->is_the_services
               ? scratch_printf(&checkup->scratch,
                                "cd /; export HOME=" INSTALLED_FOLDER " PATH=" SERVICE_PATH "; %s",
                                command)
               : command;
}
