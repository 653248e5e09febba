/* A library for LD_PRELOAD that tells how much of the heap a program uses. Resident memory will not
 * do for a short run: it jumps by megabytes with the holes that bursts leave.
 * It connects to the Unix socket named by HEAP_PROBE, and answers each byte with a line. */
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static void *answer_questions(void *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", (const char *)path);
    int asker = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(asker, (const struct sockaddr *)&address, sizeof address) != 0)
        abort();
    for (char question; read(asker, &question, 1) == 1;) {
        struct mallinfo2 heap = mallinfo2();
        dprintf(asker, "%zu\n", heap.uordblks + heap.hblkhd);
    }
    return NULL;
}

__attribute__((constructor)) static void start_probe(void)
{
    /* The thread inherits this mask, and so leaves all signals to the program. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    pthread_t thread;
    if (pthread_create(&thread, NULL, answer_questions, getenv("HEAP_PROBE")) != 0)
        abort();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}
