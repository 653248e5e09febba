#include "bot/service/signals.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <sys/time.h>
#include <unistd.h>

int signals_open(void)
{
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    sigprocmask(SIG_BLOCK, &endings, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a write error like any other */
    return signalfd(-1, &endings, SFD_CLOEXEC | SFD_NONBLOCK);
}

static void stop_now(__attribute__((unused)) int number)
{
    _exit(EXIT_SUCCESS);
}

bool signals_ask_to_stop(int descriptor)
{
    struct signalfd_siginfo caught;
    if (read(descriptor, &caught, sizeof caught) <= 0)
        return false;
    signal(SIGALRM, stop_now);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {.tv_sec = 1, .tv_usec = 200000}}, NULL);
    return true;
}

void signals_close(int descriptor)
{
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    if (descriptor >= 0)
        close(descriptor);
}
