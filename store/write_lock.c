#include "store/write_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>

/* The file's first byte: SQLite locks none below 1 GiB, and flock is apart from both. */
static int set(const struct write_lock *lock, short type)
{
    return fcntl(lock->file, F_OFD_SETLK, &(struct flock){.l_type = type, .l_len = 1});
}

/* On a file system that has no such locks, SQLite's own are all there is. */
bool write_lock_take(struct write_lock *lock, int patience_ms)
{
    if (lock->is_held || lock->file < 0)
        return true;
    while (set(lock, F_WRLCK) != 0 && (errno == EAGAIN || errno == EACCES)) {
        if (patience_ms-- <= 0)
            return false;
        sqlite3_sleep(1);
    }
    lock->is_held = true;
    return true;
}

void write_lock_release(struct write_lock *lock)
{
    if (lock->is_held)
        set(lock, F_UNLCK);
    lock->is_held = false;
}
