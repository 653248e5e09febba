/* bot/telegram/menus.h - publishing the command menus and the bot's descriptions, in each language.
 * One call is made at a time, beside play, and what Telegram has taken is stored and not sent
 * again. A description that is not ours is the operator's, and stays. If their default one would be
 * hidden by ours in other languages, ours are withdrawn; that is checked at the start and every
 * hour. */
#ifndef BOT_TELEGRAM_MENUS_H
#define BOT_TELEGRAM_MENUS_H

#include "bot/telegram/api.h"

/* Starts the next call, if one is due, and may lower the platform's wake_at. */
void menus_tick(struct telegram *telegram);

#endif
