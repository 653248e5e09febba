/* store/write_lock.h - one process at a time writes or checkpoints; for the files of store/ alone.
 *
 * SQLite lets a checkpoint run beside another process's commit. Up to 3.51.2, if that commit starts
 * the log afresh, the checkpoint can mark the new pages as copied when they are not, and they are
 * lost (sqlite.org/wal.html, "The WAL-Reset Bug"). So sql.c holds this lock from a transaction's
 * first write until its commit has returned, which covers the checkpoint that a commit may run. */
#ifndef STORE_WRITE_LOCK_H
#define STORE_WRITE_LOCK_H

#include <stdbool.h>

struct write_lock {
    int file; /* the database, open for writing; -1 for a reader, who needs no lock */
    bool is_held;
};

/* False if another has held it for all of that time. A process's death releases it. */
bool write_lock_take(struct write_lock *lock, int patience_ms);
void write_lock_release(struct write_lock *lock);

#endif
