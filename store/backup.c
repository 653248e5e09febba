#include "store/backup.h"

#include "store/checked_copy.h"
#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { KEY_FILE_SIZE = 128 };

#define NO_BACKUP "something other than a backup is there already"

/* A copy has a rollback journal until a bot runs on it, so the mode tells a backup from the real
 * one. */
static void check_replaceable(struct store *store, const char *path)
{
    char error[STORE_ERROR_SIZE];
    struct stat status;
    const char *ending = strrchr(path, '-');
    if (ending && strcmp(ending, "-wal") == 0) /* which may be empty */
        store_refuse(store, "that is the name of a database's log");
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0))
        return;
    struct stat own;
    if (S_ISDIR(status.st_mode))
        store_refuse(store, NO_BACKUP ": that is a folder. Name a file in it");
    else if (fstat(store->lock, &own) == 0 && own.st_dev == status.st_dev &&
             own.st_ino == status.st_ino)
        store_refuse(store, NO_BACKUP ": the database itself");
    struct store *old = S_ISREG(status.st_mode) ? store_open_to_read(path, error) : NULL;
    enum { WRITE_VERSION_AT = 18, ROLLBACK_JOURNAL = 1 };
    char version = 0;
    if (!old || pread(old->lock, &version, 1, WRITE_VERSION_AT) != 1 || version != ROLLBACK_JOURNAL)
        store_refuse(store, NO_BACKUP);
    store_close(old);
}

void backup_prepare(struct store *store, const char *path, const struct backup_terms *terms,
                    struct unfinished *out)
{
    if (!unfinished_open(out, path, terms->owner))
        store_refuse(store, strerror(errno));
    store_verify(store);
    checked_copy_write(store, out, terms->left_out);
}

bool backup_prepare_key(struct store *store, const char *path, const struct backup_terms *terms,
                        struct unfinished *out)
{
    if (!unfinished_open(out, path, terms->owner))
        store_refuse(store, strerror(errno));
    int file = terms->key_file ? open(terms->key_file, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (!terms->key_file || (file < 0 && errno == ENOENT))
        return false;
    char key[KEY_FILE_SIZE + 1];
    ssize_t size = file < 0 ? -1 : read(file, key, sizeof key);
    if (size != KEY_FILE_SIZE)
        store_refuse(store,
                     scratch_printf(&store->rows, "cannot use the key file %s: %s", terms->key_file,
                                    size < 0 ? strerror(errno) : "it has the wrong size"));
    else if (write(out->file, key, KEY_FILE_SIZE) != KEY_FILE_SIZE)
        store_refuse(store, strerror(errno));
    if (file >= 0)
        close(file);
    return true;
}

void backup_write(struct store *store, const char *path, const struct backup_terms *terms)
{
    const char *key_path = scratch_join(&store->rows, path, KEY_FILE_ENDING);
    struct unfinished copy, key;
    struct stat old_key;
    check_replaceable(store, path);
    bool has_key = backup_prepare_key(store, key_path, terms, &key);
    if (has_key && stat(key_path, &old_key) == 0 && old_key.st_size != KEY_FILE_SIZE)
        store_refuse(store, scratch_printf(&store->rows, "%s is there already, and is no key file",
                                           key_path));
    backup_prepare(store, path, terms, &copy);
    if (!store->failure &&
        ((has_key && !unfinished_put(&key, key_path)) || !unfinished_put(&copy, path)))
        store_refuse(store, strerror(errno));
    unfinished_close(&copy);
    unfinished_close(&key);
}
