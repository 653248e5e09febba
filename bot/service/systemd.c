#include "bot/service/systemd.h"

#include "bot/base/clock.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sysexits.h>
#include <unistd.h>

static void notify(const char *state)
{
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (!path || !*path || strlen(path) >= sizeof address.sun_path)
        return;
    memcpy(address.sun_path, path, strlen(path));
    if (path[0] == '@') /* an abstract socket */
        address.sun_path[0] = '\0';
    int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (sender < 0)
        return;
    sendto(sender, state, strlen(state), MSG_NOSIGNAL, (struct sockaddr *)&address,
           (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(path)));
    close(sender);
}

void systemd_notify_ready(struct systemd *systemd)
{
    const char *watchdog_us = getenv("WATCHDOG_USEC");
    *systemd = (struct systemd){.interval_ms =
                                    watchdog_us ? strtoll(watchdog_us, NULL, 10) / 1000 / 2 : 0};
    notify("READY=1");
}

int64_t systemd_notify_alive(struct systemd *systemd)
{
    if (systemd->interval_ms <= 0)
        return NEVER;
    if (clock_steady() >= systemd->due_at) {
        notify("WATCHDOG=1");
        systemd->due_at = clock_steady() + systemd->interval_ms;
    }
    return systemd->due_at;
}

int systemd_give_up(void)
{
    notify("STATUS=Needs its operator: run \"sudo chatmate doctor\", then restart it");
    return getenv("NOTIFY_SOCKET") ? EX_CONFIG : EXIT_FAILURE;
}
