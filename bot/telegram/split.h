/* bot/telegram/split.h - cutting markup that is too long for one message. */
#ifndef BOT_TELEGRAM_SPLIT_H
#define BOT_TELEGRAM_SPLIT_H

#include "bot/base/markup.h"

/* Returns the start of *markup that takes at most `most_units` when written in `style`, and leaves
 * the rest there, or NULL. It cuts between lines, else between words, and never within a name or a
 * command. A style that spans the cut is closed and opened again. */
const char *split_off(struct scratch *scratch, const char **markup, struct markup_style style,
                      size_t most_units);

#endif
