/* bot/telegram/telegram.h - the Telegram platform, by long polling of the Bot API.
 * It fails for good if the server refuses the token at the start, or later for ten seconds on end,
 * and waits out every other trouble. */
#ifndef BOT_TELEGRAM_TELEGRAM_H
#define BOT_TELEGRAM_TELEGRAM_H

#include "bot/base/platform.h"
#include "bot/net/http.h"

/* For its three pace rules. */
extern const struct platform_kind telegram_kind;

/* `api` is the server's base URL, or NULL for Telegram's own. `menus` is borrowed; one
 * whose language is not two lowercase letters is left out, as Telegram takes no other. */
struct platform *telegram_open(struct store *store, struct http *http, const char *token,
                               const char *api, struct menus menus);

/* Lets inline games have pictures. `list` is CHATMATE_TELEGRAM_UPLOAD_CHAT, and may be NULL. */
void telegram_use_upload_chats(struct platform *platform, const char *list);

/* What a method's name goes after. It holds the token. `api` may be NULL, as above. */
const char *telegram_method_url(struct scratch *scratch, const char *api, const char *token);

#endif
