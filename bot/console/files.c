#include "bot/console/files.h"

#include "bot/base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAMESAKES = 10000 };

void file_attach(struct scratch *scratch, struct event *event)
{
    static const char command[] = "/pgn ", blank[] = " \t\r";
    const char *text = event->text + strspn(event->text, blank);
    if (strncasecmp(text, command, strlen(command)) != 0)
        return;
    text += strlen(command);
    char *path = scratch_string(scratch, text + strspn(text, blank));
    for (size_t length = strlen(path); length > 0 && strchr(blank, path[length - 1]);)
        path[--length] = '\0';
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    event->text = "/pgn";
    event->file = path;
    event->file_name = basename(path);
}

void file_fetch(struct delivery *delivery)
{
    /* Without O_NONBLOCK, a pipe that has taken the file's place would hang us. */
    int file = open(delivery->target, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char *bytes = scratch_alloc(&delivery->scratch, LARGEST_UPLOAD + 1);
    ssize_t size = file < 0 ? -1 : read(file, bytes, LARGEST_UPLOAD + 1);
    if (size < 0) {
        log_warning("cannot read %s: %s", delivery->target, strerror(errno));
        delivery->outcome = DELIVERY_REFUSED;
    } else if (size > LARGEST_UPLOAD) {
        delivery->outcome = DELIVERY_TOO_LARGE;
    } else {
        delivery->outcome = DELIVERY_FETCHED;
        delivery->file = (struct file){.bytes = bytes, .size = (size_t)size};
    }
    if (file >= 0)
        close(file);
}

static FILE *create(struct scratch *scratch, const char *name, const char **path)
{
    const char *dot = strrchr(name, '.'), *ending = dot ? dot : name + strlen(name);
    FILE *out = NULL;
    errno = EEXIST;
    for (int number = 1; !out && errno == EEXIST && number <= MOST_NAMESAKES; number++) {
        *path = scratch_printf(scratch, "./%.*s%s%s", (int)(ending - name), name,
                               number > 1 ? scratch_printf(scratch, ".%d", number) : "", ending);
        out = fopen(*path, "wbxe");
    }
    return out;
}

const char *file_save(struct scratch *scratch, const struct file *file)
{
    const char *path = NULL;
    FILE *out = create(scratch, basename(file->name), &path);
    bool is_written = out && fwrite(file->bytes, 1, file->size, out) == file->size;
    if (out && fclose(out) == 0 && is_written)
        return path;
    log_error("cannot write %s: %s", path, strerror(errno));
    if (out)
        unlink(path);
    return NULL;
}
