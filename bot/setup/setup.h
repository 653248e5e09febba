/* bot/setup/setup.h - the guided first run, for the installed service or for a plain user. */
#ifndef BOT_SETUP_SETUP_H
#define BOT_SETUP_SETUP_H

#include <stdbool.h>

/* Needs terminal_open. `path` is the settings file, or NULL for the one that the bot would read.
 * False after saying why the bot is not ready. */
bool setup_run(const char *path);

#endif
