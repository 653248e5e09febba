#include "bot/service/engine_process.h"

#include "bot/base/text.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NICENESS = 10, LONGEST_LINE = 1 << 16 };

/* Returns an errno value. */
static int spawn(pid_t *pid, int socket)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    /* In a group of its own, a Ctrl-C reaches only us, and we end it. */
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

    /* This path still works after an upgrade has replaced the binary on the disk. */
    int error = posix_spawn(pid, "/proc/self/exe", &files, &attributes,
                            (char *[]){"chatmate", "uci", NULL}, (char *[]){NULL});
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static bool start(struct engine_process *process)
{
    int ends[2];
    pid_t pid = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    int error = spawn(&pid, ends[1]);
    close(ends[1]);
    if (error) {
        close(ends[0]);
        errno = error;
        return false;
    }
    setpriority(PRIO_PROCESS, (id_t)pid, getpriority(PRIO_PROCESS, 0) + NICENESS);
    *process = (struct engine_process){.pid = pid, .socket = ends[0]};
    return true;
}

/* The socket's buffer holds the longest game that the fifty-move rule allows. */
static bool send_all(const struct engine_process *process, const char *text)
{
    return send(process->socket, text, strlen(text), MSG_DONTWAIT | MSG_NOSIGNAL) ==
           (ssize_t)strlen(text);
}

bool engine_process_send(struct engine_process *process, const char *commands)
{
    if (process->pid && send_all(process, commands))
        return true;
    engine_process_stop(process); /* it may have died while it was idle */
    return start(process) && send_all(process, "uci\n") && send_all(process, commands);
}

enum engine_news engine_process_read(struct engine_process *process, struct scratch *scratch,
                                     const char **move)
{
    char block[16384];
    ssize_t size = recv(process->socket, block, sizeof block, MSG_DONTWAIT);
    if (size < 0 && (errno == EAGAIN || errno == EINTR))
        return ENGINE_THINKING;
    if (size <= 0 || process->output.size > LONGEST_LINE)
        return ENGINE_GONE;
    buffer_add_bytes(&process->output, block, (size_t)size);
    for (const char *line; (line = buffer_take_line(&process->output, scratch));) {
        if (text_starts_with(line, "bestmove ")) {
            line += strlen("bestmove ");
            *move = scratch_copy(scratch, line, strcspn(line, " "));
            return ENGINE_ANSWERED;
        }
    }
    return ENGINE_THINKING;
}

void engine_process_stop(struct engine_process *process)
{
    if (process->pid) {
        close(process->socket);
        kill(process->pid, SIGKILL);
        waitpid(process->pid, NULL, 0);
    }
    buffer_free(&process->output);
    *process = (struct engine_process){0};
}
