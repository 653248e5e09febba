/* bot/telegram/avatar.h - giving the bot a picture, unless the operator has. This is settled once
 * for an account, so a picture that they take away stays away. A failure waits for the next start.
 * The name is always the operator's, since BotFather asks for one. */
#ifndef BOT_TELEGRAM_AVATAR_H
#define BOT_TELEGRAM_AVATAR_H

#include "bot/telegram/api.h"

/* To be called once the bot's id is known. */
void avatar_publish(struct telegram *telegram);

#endif
