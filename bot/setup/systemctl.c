#include "bot/setup/systemctl.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

bool systemd_is_running(void)
{
    return access("/run/systemd/system", F_OK) == 0;
}

bool systemctl(const char *verb)
{
    char *arguments[] = {"systemctl", (char *)verb, "chatmate", NULL};
    pid_t child = 0;
    int status = 0;
    fflush(stdout);
    return posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}
