/* tests/sim/disk.h - a disk in memory, as SQLite's default VFS. It knows which writes have been
 * synced, and is where the mishaps of a commit strike. One connection at a time may use it. */
#ifndef TESTS_SIM_DISK_H
#define TESTS_SIM_DISK_H

#include <stdbool.h>
#include <stdint.h>

void disk_install(void);

/* Keeps the database as it is now, for runs that begin with a bot that has run before. */
void disk_save(void);
void disk_begin(bool from_saved);

/* After the bot has ended. A power cut keeps each unsynced write or not, by lot. */
void disk_settle(bool lost_power);

/* Rises whenever writes become safe. */
int64_t disk_syncs(void);

/* When the latest fault ends, or ended; 0 if there has been none. */
int64_t disk_mended_at(void);

/* Whether a line of the log names the cause of the latest fault. */
bool disk_is_blamed_by(const char *line);

/* Fails the run if a commit was refused and no line has named the cause. */
void disk_check_blame(void);

#endif
