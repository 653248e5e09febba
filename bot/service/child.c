#include "bot/service/child.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NICENESS = 10 };

struct launch {
    const char *path;
    char *arguments[4], *environment[3];
    bool captures_errors;
};

/* Returns an errno value. */
static int spawn(pid_t *pid, int socket, const struct launch *launch)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    if (launch->captures_errors)
        posix_spawn_file_actions_adddup2(&files, socket, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    /* In a group of its own, a Ctrl-C reaches only us, and we end it. */
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

    int error =
        posix_spawn(pid, launch->path, &files, &attributes, launch->arguments, launch->environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static bool start(struct child *child, const struct launch *launch)
{
    int ends[2];
    pid_t pid = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    int error = spawn(&pid, ends[1], launch);
    close(ends[1]);
    if (error) {
        close(ends[0]);
        errno = error;
        return false;
    }
    setpriority(PRIO_PGRP, (id_t)pid, getpriority(PRIO_PROCESS, 0) + NICENESS);
    *child = (struct child){.pid = pid, .socket = ends[0]};
    return true;
}

/* This path still works after an upgrade has replaced the binary on the disk. */
bool child_start_self(struct child *child, const char *subcommand)
{
    return start(child,
                 &(struct launch){"/proc/self/exe", .arguments = {"chatmate", (char *)subcommand}});
}

bool child_start_command(struct child *child, const char *command)
{
    struct scratch scratch = {0};
    const char *path = getenv("PATH"), *home = getenv("HOME");
    /* Debian puts its chess engines into /usr/games, which is on no service's path. */
    bool is_started =
        start(child, &(struct launch){"/bin/sh",
                                      {"sh", "-c", (char *)command},
                                      {scratch_printf(&scratch, "PATH=%s:/usr/games",
                                                      path ? path : "/usr/local/bin:/usr/bin:/bin"),
                                       home ? scratch_printf(&scratch, "HOME=%s", home) : NULL},
                                      .captures_errors = true});
    scratch_free(&scratch);
    return is_started;
}

/* The socket's buffer holds the longest game that the fifty-move rule allows. */
bool child_send(const struct child *child, const char *text)
{
    return send(child->socket, text, strlen(text), MSG_DONTWAIT | MSG_NOSIGNAL) ==
           (ssize_t)strlen(text);
}

void child_close_input(const struct child *child)
{
    shutdown(child->socket, SHUT_WR);
}

bool child_read(struct child *child)
{
    char block[65536];
    ssize_t size = recv(child->socket, block, sizeof block, MSG_DONTWAIT);
    if (size > 0)
        buffer_add_bytes(&child->output, block, (size_t)size);
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

void child_stop(struct child *child)
{
    if (child->pid) {
        close(child->socket);
        kill(-child->pid, SIGKILL);
        kill(child->pid, SIGKILL); /* in case it has left its group */
        waitpid(child->pid, NULL, 0);
    }
    buffer_free(&child->output);
    *child = (struct child){0};
}
