/* bot/setup/settings_file.h - changing some settings in a file, and keeping all else in it. */
#ifndef BOT_SETUP_SETTINGS_FILE_H
#define BOT_SETUP_SETTINGS_FILE_H

#include "store/scratch.h"

#include <stdbool.h>

/* Whether bot/service/config.h would read that value back, in some quotes or none. */
bool settings_can_hold(const char *value);

/* The text with one line for the setting, or none if `value` is NULL. The line takes the place and
 * the comment of an old one, or else follows a commented-out example, or else comes last. */
const char *settings_with(struct scratch *scratch, const char *text, const char *name,
                          const char *value);

/* As UTF-8; "" if there is no such file. NULL with errno set if it cannot be read. */
const char *settings_read(struct scratch *scratch, const char *path);

/* Replaces the file, or the one that it links to, whole or not at all. It has mode 0600, and keeps
 * its owner unless `is_roots`. False with errno set. */
bool settings_write(const char *path, const char *text, bool is_roots);

#endif
