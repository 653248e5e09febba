/* store/backup_status.h - how the daily backups of a database stand.
 *
 * They lie in a folder beside it, which the first `chatmate backup --daily` makes. All is read from
 * that folder and nothing from the database, so this works when the database does not.
 *     struct backup_status status = backup_status_read(database, now);
 *     if (status.standing == BACKUPS_FAILED) log_error("%s", status.cause);
 * Times are milliseconds since 1970. */
#ifndef STORE_BACKUP_STATUS_H
#define STORE_BACKUP_STATUS_H

#include <stdint.h>

#define BACKUP_FOLDER_ENDING ".backups"           /* after the database's path */
#define BACKUP_DAILY_PATTERN "2*-[01]?-[0-3]?.db" /* a daily copy's name is its day, in UTC */
#define BACKUP_FAILURE_NOTE "last-failure"        /* one line; a good backup removes it */

enum { BACKUP_OVERDUE_HOURS = 36, BACKUP_CAUSE_SIZE = 400 };

enum backup_standing {
    BACKUPS_NEVER_SCHEDULED, /* none has ever been tried */
    BACKUPS_GOOD,            /* or the first is being made */
    BACKUPS_FAILED,          /* the latest attempt did */
    /* None for BACKUP_OVERDUE_HOURS, and no failure noted: the timer is off, or the disk is too
     * full for a note. So it also is after the machine was off, until the timer has caught up. */
    BACKUPS_OVERDUE,
};

struct backup_status {
    enum backup_standing standing;
    int copies;
    int64_t good_at;               /* of the latest good one; 0 if there is none */
    int64_t failed_at;             /* 0 unless BACKUPS_FAILED */
    char cause[BACKUP_CAUSE_SIZE]; /* in English; empty unless BACKUPS_FAILED */
};

struct backup_status backup_status_read(const char *database, int64_t now);

#endif
