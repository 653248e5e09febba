/* bot/telegram/telegram.h - the Telegram platform, by long polling of the Bot API.
 * It fails for good if the server refuses the token, and waits out every other trouble. */
#ifndef BOT_TELEGRAM_TELEGRAM_H
#define BOT_TELEGRAM_TELEGRAM_H

#include "bot/base/platform.h"
#include "bot/net/http.h"

/* `api` is the server's base URL, or NULL for Telegram's own. `menu` is borrowed. */
struct platform *telegram_open(struct store *store, struct http *http, const char *token,
                               const char *api, struct menu menu);

#endif
