#include "bot/base/clock.h"
#include "bot/doctor/checkup.h"
#include "store/backup_status.h"

#include <glob.h>
#include <time.h>

static const char *in_words(struct checkup *checkup, int64_t at)
{
    char text[sizeof "2026-12-31 23:59 UTC"];
    strftime(text, sizeof text, "%F %R UTC", gmtime_r(&(time_t){at / 1000}, &(struct tm){0}));
    return scratch_string(&checkup->scratch, text);
}

static void check_daily(struct checkup *checkup, const char *database)
{
    struct backup_status status = backup_status_read(database, clock_wall());
    const char *latest = status.copies ? scratch_join(&checkup->scratch, "the latest is of ",
                                                      in_words(checkup, status.good_at))
                                       : "there is none yet";
    if (status.standing == BACKUPS_NEVER_SCHEDULED)
        report(checkup, NOTE, "backups",
               "no daily one has been made yet. The installed service has a timer for them; "
               "otherwise run chatmate backup --daily once a day");
    else if (status.standing == BACKUPS_FAILED)
        report(checkup, PROBLEM, "backups",
               "that of %s failed: %s; %s. Mend that, then run chatmate backup --daily",
               in_words(checkup, status.failed_at), status.cause, latest);
    else if (status.standing == BACKUPS_OVERDUE)
        report(checkup, PROBLEM, "backups",
               "none has been made for over %d hours; %s. Check the free space, and "
               "systemctl status chatmate-backup.timer chatmate-backup",
               BACKUP_OVERDUE_HOURS, latest);
    else
        report(checkup, FINE, "backups", "%d in %s" BACKUP_FOLDER_ENDING "; %s", status.copies,
               database, latest);
}

/* Nothing else ever removes them, or reminds of them. */
static void check_replaced(struct checkup *checkup, const char *database)
{
    glob_t found;
    if (glob(scratch_join(&checkup->scratch, database, ".replaced-*[0-9]"), GLOB_NOESCAPE, NULL,
             &found) != 0)
        return;
    for (size_t i = 0; i < found.gl_pathc; i++)
        report(checkup, NOTE, "backups",
               "a restore kept %s, which /forgetme does not reach. Delete %s* once all is well",
               found.gl_pathv[i], found.gl_pathv[i]);
    globfree(&found);
}

void check_backups(struct checkup *checkup)
{
    const char *database = config_database(checkup->config, false);
    if (!database)
        return;
    check_daily(checkup, database);
    check_replaced(checkup, database);
}
