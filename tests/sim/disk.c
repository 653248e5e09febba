#include "tests/sim/disk.h"

#include "bot/base/buffer.h"
#include "tests/sim/world.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

enum { DATABASE, LOG, JOURNAL, FILES, MOST_REGIONS = 8 };

struct change {
    struct change *next;
    size_t offset, size; /* a size of 0 cuts the file off at the offset */
    char bytes[];
};

static struct file {
    struct buffer seen, safe;
    struct change *first, *last; /* what turns `safe` into `seen` */
    bool is_in_commit;
} files[FILES];

static struct buffer saved;
static void *regions[MOST_REGIONS]; /* the log's index, which SQLite keeps in shared memory */
static int64_t syncs;
static struct fault {
    enum mishap kind;
    int64_t until;
    bool refused_commit, was_blamed;
} fault;

struct handle {
    sqlite3_file base;
    struct file *file;
};

static struct file *file_of(sqlite3_file *handle)
{
    return ((struct handle *)handle)->file;
}

static struct file *file_named(const char *name)
{
    const char *dash = strrchr(name, '-');
    return &files[!dash                           ? DATABASE
                  : strcmp(dash, "-wal") == 0     ? LOG
                  : strcmp(dash, "-journal") == 0 ? JOURNAL
                                                  : DATABASE];
}

static void apply(struct buffer *content, const struct change *change)
{
    static const char zeros[4096];
    size_t end = change->offset + change->size;
    while (content->size < end)
        buffer_add_bytes(content, zeros,
                         (size_t)earlier(sizeof zeros, (int64_t)(end - content->size)));
    if (change->size == 0)
        content->size = end;
    else
        memcpy(content->bytes + change->offset, change->bytes, change->size);
}

static void make_change(struct file *file, sqlite3_int64 offset, const void *bytes, size_t size)
{
    struct change *change = malloc(sizeof *change + size);
    if (!change)
        abort();
    *change = (struct change){.offset = (size_t)offset, .size = size};
    memcpy(change->bytes, bytes, size);
    apply(&file->seen, change);
    *(file->first ? &file->last->next : &file->first) = change;
    file->last = change;
}

static void flush(struct file *file, bool by_lot)
{
    for (struct change *change = file->first, *next; change; change = next) {
        next = change->next;
        if (!by_lot || one_in(2))
            apply(&file->safe, change);
        free(change);
    }
    file->first = NULL;
    file->is_in_commit = false;
}

static void copy(struct buffer *to, const struct buffer *from)
{
    to->size = 0;
    buffer_add_bytes(to, buffer_text(from), from->size);
}

static void erase(struct file *file)
{
    flush(file, false);
    file->seen.size = file->safe.size = 0;
}

static bool is_cut_off(void)
{
    return world.condition == KILLED || world.condition == POWERLESS;
}

static void begin_commit(struct file *file)
{
    file->is_in_commit = true;
    if (mishap_strikes(KILL_BEFORE_COMMIT))
        bot_dies(KILLED);
    if (mishap_strikes(WRITE_ERROR) || mishap_strikes(SYNC_ERROR) || mishap_strikes(DISK_FULL)) {
        disk_check_blame();
        fault = (struct fault){.kind = world.mishap, .until = world.now + between(1, MINUTES(2))};
        totals.disk_faults++;
    }
}

/* A checkpoint that fails loses nothing, so the bot need not mention it. */
static int refuse(struct file *file, int code)
{
    fault.refused_commit |= file == &files[LOG] && file->is_in_commit;
    file->is_in_commit = false;
    return code;
}

static int write_file(sqlite3_file *handle, const void *bytes, int size, sqlite3_int64 offset)
{
    struct file *file = file_of(handle);
    if (!file->is_in_commit)
        begin_commit(file);
    if (is_cut_off())
        return SQLITE_IOERR_WRITE;
    if (world.now < fault.until && fault.kind != SYNC_ERROR)
        return refuse(file, fault.kind == DISK_FULL ? SQLITE_FULL : SQLITE_IOERR_WRITE);
    make_change(file, offset, bytes, (size_t)size);
    return SQLITE_OK;
}

static int sync_file(sqlite3_file *handle, UNUSED int flags)
{
    struct file *file = file_of(handle);
    bool ends_commit = file->is_in_commit;
    if (ends_commit && mishap_strikes(POWER_CUT_IN_COMMIT))
        bot_dies(POWERLESS);
    if (is_cut_off())
        return SQLITE_IOERR_FSYNC;
    if (world.now < fault.until && fault.kind == SYNC_ERROR)
        return refuse(file, SQLITE_IOERR_FSYNC);
    flush(file, false);
    syncs += ends_commit;
    if (ends_commit && mishap_strikes(POWER_CUT_AFTER_COMMIT))
        bot_dies(POWERLESS);
    return SQLITE_OK;
}

static int truncate_file(sqlite3_file *handle, sqlite3_int64 size)
{
    if (is_cut_off())
        return SQLITE_IOERR_TRUNCATE;
    make_change(file_of(handle), size, "", 0);
    return SQLITE_OK;
}

static int read_file(sqlite3_file *handle, void *bytes, int size, sqlite3_int64 offset)
{
    const struct buffer *content = &file_of(handle)->seen;
    int64_t there = later(0, earlier(size, (int64_t)content->size - offset));
    memset((char *)bytes + there, 0, (size_t)(size - there));
    if (there > 0)
        memcpy(bytes, content->bytes + offset, (size_t)there);
    return there == size ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

static int measure_file(sqlite3_file *handle, sqlite3_int64 *size)
{
    *size = (sqlite3_int64)file_of(handle)->seen.size;
    return SQLITE_OK;
}

static int close_file(UNUSED sqlite3_file *handle)
{
    return SQLITE_OK;
}

static int lock_file(UNUSED sqlite3_file *handle, UNUSED int level)
{
    return SQLITE_OK;
}

static int is_reserved(UNUSED sqlite3_file *handle, int *answer)
{
    *answer = false;
    return SQLITE_OK;
}

static int control_file(UNUSED sqlite3_file *handle, UNUSED int operation, UNUSED void *argument)
{
    return SQLITE_NOTFOUND;
}

/* As SQLite's own VFS for Unix answers. */
static int describe_device(UNUSED sqlite3_file *handle)
{
    return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int map_index(UNUSED sqlite3_file *handle, int region, int size, UNUSED int may_extend,
                     void volatile **out)
{
    if (region >= MOST_REGIONS)
        return SQLITE_IOERR_SHMMAP;
    *out = regions[region] = regions[region] ? regions[region] : calloc(1, (size_t)size);
    return SQLITE_OK;
}

static int lock_index(UNUSED sqlite3_file *handle, UNUSED int offset, UNUSED int count,
                      UNUSED int flags)
{
    return SQLITE_OK;
}

static void fence_index(UNUSED sqlite3_file *handle)
{
}

static int unmap_index(UNUSED sqlite3_file *handle, UNUSED int deletes)
{
    for (int region = 0; region < MOST_REGIONS; region++) {
        free(regions[region]);
        regions[region] = NULL;
    }
    return SQLITE_OK;
}

static int open_file(UNUSED sqlite3_vfs *vfs, const char *name, sqlite3_file *handle, int flags,
                     int *granted)
{
    static const sqlite3_io_methods methods = {.iVersion = 2,
                                               .xClose = close_file,
                                               .xRead = read_file,
                                               .xWrite = write_file,
                                               .xTruncate = truncate_file,
                                               .xSync = sync_file,
                                               .xFileSize = measure_file,
                                               .xLock = lock_file,
                                               .xUnlock = lock_file,
                                               .xCheckReservedLock = is_reserved,
                                               .xFileControl = control_file,
                                               .xDeviceCharacteristics = describe_device,
                                               .xShmMap = map_index,
                                               .xShmLock = lock_index,
                                               .xShmBarrier = fence_index,
                                               .xShmUnmap = unmap_index};
    if (!name)
        return SQLITE_CANTOPEN;
    *(struct handle *)handle = (struct handle){{&methods}, file_named(name)};
    if (granted)
        *granted = flags;
    return SQLITE_OK;
}

static int delete_file(UNUSED sqlite3_vfs *vfs, const char *name, UNUSED int syncs_folder)
{
    if (is_cut_off())
        return SQLITE_IOERR_DELETE;
    erase(file_named(name));
    return SQLITE_OK;
}

static int find_file(UNUSED sqlite3_vfs *vfs, const char *name, UNUSED int flags, int *exists)
{
    *exists = file_named(name)->seen.size > 0;
    return SQLITE_OK;
}

static int last_error(UNUSED sqlite3_vfs *vfs, UNUSED int size, UNUSED char *text)
{
    return fault.kind == DISK_FULL ? ENOSPC : EIO;
}

void disk_install(void)
{
    static sqlite3_vfs vfs;
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, false); /* saves a lock on each allocation */
    vfs = *sqlite3_vfs_find(NULL);
    vfs.zName = "simulated";
    vfs.szOsFile = sizeof(struct handle);
    vfs.xOpen = open_file;
    vfs.xDelete = delete_file;
    vfs.xAccess = find_file;
    vfs.xGetLastError = last_error;
    sqlite3_vfs_register(&vfs, true);
}

void disk_save(void)
{
    copy(&saved, &files[DATABASE].seen);
}

void disk_begin(bool from_saved)
{
    fault = (struct fault){0};
    for (struct file *file = files; file < files + FILES; file++)
        erase(file);
    if (from_saved) {
        copy(&files[DATABASE].seen, &saved);
        copy(&files[DATABASE].safe, &saved);
    }
}

void disk_settle(bool lost_power)
{
    syncs++;
    for (struct file *file = files; file < files + FILES; file++) {
        flush(file, lost_power);
        if (lost_power)
            copy(&file->seen, &file->safe);
    }
}

int64_t disk_syncs(void)
{
    return syncs;
}

int64_t disk_mended_at(void)
{
    return fault.until;
}

bool disk_is_blamed_by(const char *line)
{
    bool is_blamed = world.now < fault.until &&
                     strstr(line, fault.kind == DISK_FULL ? "disk is full" : "disk I/O error");
    fault.was_blamed |= is_blamed;
    return is_blamed;
}

void disk_check_blame(void)
{
    if (fault.refused_commit && !fault.was_blamed)
        fail("log", "a commit failed by %s, and the log does not say so", mishap_names[fault.kind]);
}
