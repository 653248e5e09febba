/* bot/service/installation.h - the service that the package sets up: its user, its places, and
 * keeping root's files out of its way. Where there is no such user, nothing here has any effect.
 *     if (!installation_give_database(path))
 *         return cli_fail("cannot give %s to " SERVICE_USER ": %s", path, strerror(errno)); */
#ifndef BOT_SERVICE_INSTALLATION_H
#define BOT_SERVICE_INSTALLATION_H

#include <stdbool.h>
#include <sys/types.h>

#define SERVICE_USER "chatmate"
/* It stays root's, at mode 0600: systemd hands the service a copy. */
#define INSTALLED_CONFIG "/etc/chatmate/chatmate.conf"
#define INSTALLED_FOLDER "/var/lib/chatmate"
/* Unless the installed settings name another. */
#define INSTALLED_DATABASE INSTALLED_FOLDER "/chatmate.db"

struct service_user {
    uid_t uid;
    gid_t gid;
    char name[64];
};

/* SERVICE_USER, unless a drop-in names another. False if the machine has no such user. */
bool installation_user(struct service_user *out);

/* Whether there are both that user and the settings file, readable or not. */
bool installation_exists(void);

/* Whether that path, which need not exist, is in INSTALLED_FOLDER or in a folder of the user's. */
bool installation_holds(const char *path);

/* Makes a file or folder the user's. A missing one is fine, and so is not being root: nothing is
 * done then. False with errno set if it fails, or is a link, which could lead anywhere. */
bool installation_give(const char *path);

/* The same for a database and the files beside it, if the installation holds it. */
bool installation_give_database(const char *database);

/* Root takes on that user's rights, until installation_resume_root or for good; processes that it
 * starts meanwhile cannot go back. False, with nothing changed, if we are not root or may not. */
bool installation_become_user(bool for_good);
void installation_resume_root(void);

/* What follows a database's path in the names of its files, from "" on. Ends with NULL. */
extern const char *const DATABASE_ENDINGS[];

#endif
