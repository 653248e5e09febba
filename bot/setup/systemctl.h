/* bot/setup/systemctl.h - telling systemd what to do with the service. */
#ifndef BOT_SETUP_SYSTEMCTL_H
#define BOT_SETUP_SYSTEMCTL_H

#include <stdbool.h>

bool systemd_is_running(void);

/* Runs `systemctl VERB chatmate`, which prints its own errors, and waits for it. */
bool systemctl(const char *verb);

#endif
