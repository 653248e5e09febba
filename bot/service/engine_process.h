/* bot/service/engine_process.h - one child process that speaks UCI, used without blocking.
 * It runs this same binary, niced, with no environment and none of our descriptors. It ends by
 * itself when its input closes, so it does not outlive a crash. A zeroed struct has no process. */
#ifndef BOT_SERVICE_ENGINE_PROCESS_H
#define BOT_SERVICE_ENGINE_PROCESS_H

#include "bot/base/buffer.h"

#include <sys/types.h>

struct engine_process {
    pid_t pid;
    int socket; /* its input and its output */
    struct buffer output;
};

enum engine_news { ENGINE_THINKING, ENGINE_ANSWERED, ENGINE_GONE };

/* Starts the process if there is none, and sends it the commands. False, with errno set, if either
 * fails. */
bool engine_process_send(struct engine_process *process, const char *commands);

/* Reads what has arrived. With ENGINE_ANSWERED, *move is the word after "bestmove". */
enum engine_news engine_process_read(struct engine_process *process, struct scratch *scratch,
                                     const char **move);

/* Kills the process, if there is one. */
void engine_process_stop(struct engine_process *process);

#endif
