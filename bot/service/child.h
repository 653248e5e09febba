/* bot/service/child.h - one child process that we talk to without blocking.
 * It runs niced, with none of our descriptors and no secret in its environment. Its input closes
 * when we die, so it does not outlive a crash. A zeroed struct has no process. */
#ifndef BOT_SERVICE_CHILD_H
#define BOT_SERVICE_CHILD_H

#include "bot/base/buffer.h"
#include <sys/types.h>

struct child {
    pid_t pid;
    int socket; /* its input and its output */
    struct buffer output;
};

/* Each returns false, with errno set, if it fails. */

/* This same binary, with no environment. */
bool child_start_self(struct child *child, const char *subcommand);

/* A line for the shell, with PATH and HOME alone. What it writes to standard error is output too.
 */
bool child_start_command(struct child *child, const char *command);

bool child_send(const struct child *child, const char *text);

/* Lets it read the end of its input. */
void child_close_input(const struct child *child);

/* Adds what has arrived to `output`. False once the process has closed its end. */
bool child_read(struct child *child);

/* Kills the process and all that it started, if there is one. */
void child_stop(struct child *child);

#endif
