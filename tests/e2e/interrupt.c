/* Preloaded by test_backups.py: raises INTERRUPT_SIGNAL just before the INTERRUPT_STEP-th call that
 * syncs a file or changes a name. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static long number_in(const char *variable)
{
    const char *text = getenv(variable);
    return text ? strtol(text, NULL, 10) : 0;
}

static void step(void)
{
    static long steps;
    if (++steps == number_in("INTERRUPT_STEP"))
        raise((int)number_in("INTERRUPT_SIGNAL"));
}

int fsync(int fd)
{
    step();
    return fdatasync(fd);
}

int rename(const char *old, const char *new)
{
    step();
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

int link(const char *from, const char *to)
{
    step();
    return linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int unlink(const char *name)
{
    step();
    return unlinkat(AT_FDCWD, name, 0);
}
