/* bot/service/systemd.h - telling systemd that we are ready and alive, by the protocol of
 * sd_notify(3). Without NOTIFY_SOCKET in the environment, nothing happens. */
#ifndef BOT_SERVICE_SYSTEMD_H
#define BOT_SERVICE_SYSTEMD_H

#include <stdint.h>

struct systemd {
    int64_t interval_ms; /* 0 if there is no watchdog */
    int64_t due_at;
};

void systemd_notify_ready(struct systemd *systemd);

/* To be called on every turn of the loop. Returns when to call again, by clock_steady. */
int64_t systemd_notify_alive(struct systemd *systemd);

/* The exit status for a failure that no restart mends. Under systemd it is 78, EX_CONFIG, which
 * leaves the unit failed; anywhere else it is 1, like any failure's. */
int systemd_give_up(void);

#endif
