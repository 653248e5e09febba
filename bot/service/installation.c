#include "bot/service/installation.h"

#include "bot/service/unit.h"
#include "store/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const DATABASE_ENDINGS[] = {"", "-wal", "-shm", "-journal", ".key", ".crashes", NULL};

bool installation_user(struct service_user *out)
{
    struct scratch scratch = {0};
    struct unit unit;
    const struct passwd *entry =
        getpwnam(unit_read(&unit, &scratch) && *unit.values[UNIT_USER] ? unit.values[UNIT_USER]
                                                                       : SERVICE_USER);
    scratch_free(&scratch);
    if (!entry)
        return false;
    *out = (struct service_user){.uid = entry->pw_uid, .gid = entry->pw_gid};
    snprintf(out->name, sizeof out->name, "%s", entry->pw_name);
    return true;
}

bool installation_exists(void)
{
    struct service_user user;
    return installation_user(&user) && (access(INSTALLED_CONFIG, F_OK) == 0 || errno == EACCES);
}

bool installation_holds(const char *path)
{
    struct service_user user;
    if (!installation_user(&user))
        return false;
    struct scratch scratch = {0};
    struct stat status;
    const char *folder = dirname(scratch_string(&scratch, path));
    bool is_held = strcmp(folder, INSTALLED_FOLDER) == 0 ||
                   (stat(folder, &status) == 0 && status.st_uid == user.uid);
    scratch_free(&scratch);
    return is_held;
}

static bool give_open_file(int file, const struct service_user *user)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return false;
    if (status.st_uid == user->uid)
        return true;
    if (S_ISLNK(status.st_mode) || (!S_ISDIR(status.st_mode) && status.st_nlink > 1)) {
        errno = S_ISLNK(status.st_mode) ? ELOOP : EMLINK;
        return false;
    }
    return fchownat(file, "", user->uid, user->gid, AT_EMPTY_PATH) == 0;
}

bool installation_give(const char *path)
{
    struct service_user user;
    if (geteuid() != 0 || !installation_user(&user))
        return true;
    /* Closing a descriptor of any other kind would drop this process's locks on the file. */
    int file = open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT;
    bool is_given = give_open_file(file, &user);
    int error = errno;
    close(file);
    errno = error;
    return is_given;
}

bool installation_give_database(const char *database)
{
    if (!installation_holds(database))
        return true;
    struct scratch scratch = {0};
    bool is_given = true;
    for (const char *const *ending = DATABASE_ENDINGS; *ending && is_given; ending++)
        is_given = installation_give(scratch_printf(&scratch, "%s%s", database, *ending));
    scratch_free(&scratch);
    return is_given;
}

bool installation_become_user(bool for_good)
{
    struct service_user user;
    if (geteuid() != 0 || !installation_user(&user) || initgroups(user.name, user.gid) != 0)
        return false;
    if (setresgid(user.gid, user.gid, for_good ? user.gid : 0) == 0 &&
        setresuid(user.uid, user.uid, for_good ? user.uid : 0) == 0)
        return true;
    installation_resume_root();
    return false;
}

void installation_resume_root(void)
{
    if (setresuid(0, 0, 0) != 0 || setresgid(0, 0, 0) != 0 || setgroups(0, NULL) != 0)
        abort();
}
