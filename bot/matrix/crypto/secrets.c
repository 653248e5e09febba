#include "bot/matrix/crypto/secrets.h"

#include "bot/base/buffer.h"
#include "bot/base/log.h"
#include "bot/base/random.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool write_durably(const char *path, int flags, const void *bytes, size_t size)
{
    int file = open(path, flags | O_CLOEXEC, 0600);
    bool is_written =
        file >= 0 && (!bytes || write(file, bytes, size) == (ssize_t)size) && fsync(file) == 0;
    int cause = errno;
    if (file >= 0)
        close(file);
    errno = cause;
    return is_written;
}

/* By renaming, so that a crash leaves the whole file or none. */
static bool create(const char *path, struct secrets *out)
{
    struct scratch scratch = {0};
    const char *draft = scratch_printf(&scratch, "%s.new", path);
    random_fill(out, sizeof *out);
    unlink(draft);
    bool is_made = write_durably(draft, O_WRONLY | O_CREAT | O_EXCL, out, sizeof *out) &&
                   rename(draft, path) == 0 &&
                   write_durably(dirname(scratch_string(&scratch, path)), O_RDONLY, NULL, 0);
    if (!is_made)
        log_error("cannot make the Matrix key file %s: %s", path, strerror(errno));
    scratch_free(&scratch);
    return is_made;
}

bool secrets_load(const char *path, struct secrets *out)
{
    struct buffer bytes = {0};
    bool is_read = buffer_add_file(&bytes, path);
    bool is_whole = is_read && bytes.size == sizeof *out;
    if (!is_read && errno == ENOENT)
        is_whole = create(path, out);
    else if (is_whole)
        memcpy(out, bytes.bytes, sizeof *out);
    else
        log_error("cannot use the Matrix key file %s: %s", path,
                  is_read ? "it has the wrong size" : strerror(errno));
    buffer_free(&bytes);
    return is_whole;
}
