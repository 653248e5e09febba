/* bot/console/console.h - the bot in a terminal: one private chat on standard input and output.
 * It reads the next line only when the last has been answered, and finishes at the end of input.
 * Boards are coloured on a terminal, unless NO_COLOR is set. Files come from and go to the disk.
 * The person's language comes from LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as in gettext. */
#ifndef BOT_CONSOLE_CONSOLE_H
#define BOT_CONSOLE_CONSOLE_H

#include "bot/base/platform.h"

struct platform *console_open(struct store *store);

/* That language as a tag; NULL if none is set. */
const char *console_language(struct scratch *scratch);

#endif
