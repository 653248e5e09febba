/* bot/telegram/deleting.h - carrying out a REPLY_DELETION.
 * A message that Telegram will not delete, as after 48 hours, loses its buttons instead. One such
 * message fails a whole batch, which then goes one by one. */
#ifndef BOT_TELEGRAM_DELETING_H
#define BOT_TELEGRAM_DELETING_H

#include "bot/telegram/api.h"

void delete_messages(struct delivery *delivery);

#endif
