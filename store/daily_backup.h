/* store/daily_backup.h - the day's backup, in the folder that store/backup_status.h reads. */
#ifndef STORE_DAILY_BACKUP_H
#define STORE_DAILY_BACKUP_H

#include "store/store.h"

#include <limits.h>

enum { DAILY_BACKUPS_KEPT = 7 };

/* Writes a checked copy with its key file to `path`, in place of any other of the same day. Only
 * then does it remove the oldest, so failures never use up the good ones. `left_out` is as in
 * store/backup.h. False with the cause in `error`, which is also noted in the folder. */
bool daily_backup_make(const char *database, const char *const *left_out, int64_t now,
                       char path[PATH_MAX], char error[STORE_ERROR_SIZE]);

#endif
