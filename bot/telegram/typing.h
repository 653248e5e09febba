/* bot/telegram/typing.h - the typing notice, as the platform's show_typing. It ends by itself,
 * after five seconds or with the bot's next message. */
#ifndef BOT_TELEGRAM_TYPING_H
#define BOT_TELEGRAM_TYPING_H

#include "bot/base/platform.h"

void telegram_show_typing(struct platform *platform, const char *chat, const char *thread,
                          bool is_typing);

#endif
