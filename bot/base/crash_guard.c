#include "bot/base/crash_guard.h"

#include "bot/base/log.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CRASHES_ALLOWED = 2, LINE_SIZE = 64, HANDLER_STACK = 1 << 16 };

static const int signals_of_bugs[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};

enum { SIGNAL_COUNT = sizeof signals_of_bugs / sizeof *signals_of_bugs };

/* A signal handler can reach nothing but globals. */
static char file_path[PATH_MAX];
static char noted[1 << 14]; /* the end of the file */
static char in_hand[LINE_SIZE];
static volatile sig_atomic_t in_hand_size;
static struct sigaction earlier_actions[SIGNAL_COUNT];

static void on_crash(int number, siginfo_t *cause, __attribute__((unused)) void *context)
{
    int file = in_hand_size ? open(file_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600) : -1;
    if (file >= 0 && write(file, in_hand, (size_t)in_hand_size) > 0)
        fsync(file);
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals_of_bugs[i], &earlier_actions[i], NULL);
    if (cause->si_code <= 0 || number == SIGTRAP ||
        number == SIGSYS) /* a fault comes again by itself */
        raise(number);
}

/* On a stack of its own, since the crash may be that ours has run out. */
static void catch_crashes(void)
{
    static char stack[HANDLER_STACK];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals_of_bugs[i], &action, &earlier_actions[i]);
}

void crash_guard_open(const char *path)
{
    if (!*file_path)
        catch_crashes();
    snprintf(file_path, sizeof file_path, "%s", path);
    noted[0] = '\0';
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    fseek(file, 1 - (long)sizeof noted, SEEK_END); /* fails, rightly, for a shorter file */
    noted[fread(noted, 1, sizeof noted - 1, file)] = '\0';
    fclose(file);
}

void crash_guard_pardon(void)
{
    if (*noted)
        unlink(file_path);
    noted[0] = '\0';
}

static bool enter(const char *kind, int64_t id, const char *name)
{
    int size = snprintf(in_hand, sizeof in_hand, "%.30s %" PRId64 "\n", kind, id), crashes = 0;
    for (const char *line = noted; (line = strstr(line, in_hand)); line++)
        crashes++;
    if (crashes >= CRASHES_ALLOWED)
        log_error("skipped %s %s, which was in hand at %d crashes", kind, name, crashes);
    else
        in_hand_size = size;
    return crashes < CRASHES_ALLOWED;
}

bool crash_guard_enter(const char *kind, int64_t id)
{
    char name[24];
    snprintf(name, sizeof name, "%" PRId64, id);
    return enter(kind, id, name);
}

/* The file gets a hash, which has a fixed size and names nobody. */
bool crash_guard_enter_named(const char *kind, const char *name)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (const char *next = name; *next; next++)
        hash = (hash ^ (unsigned char)*next) * 0x100000001b3;
    return enter(kind, (int64_t)(hash >> 1), name);
}

void crash_guard_leave(void)
{
    in_hand_size = 0;
}
