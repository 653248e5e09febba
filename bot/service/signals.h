/* bot/service/signals.h - SIGINT and SIGTERM, as something that the loop can wait for. */
#ifndef BOT_SERVICE_SIGNALS_H
#define BOT_SERVICE_SIGNALS_H

#include <stdbool.h>

/* Returns a descriptor to watch, or -1. */
int signals_open(void);

/* Whether a signal has come. From then on, the process ends by itself with status 0 after a little
 * over a second: closing can wait for a name lookup or a slow disk, and to be cut short loses
 * nothing. */
bool signals_ask_to_stop(int descriptor);

/* Calls that off, once all is closed. */
void signals_close(int descriptor);

#endif
