/* bot/telegram/inline_edit.h - carrying out a delivery to an inline message.
 * Such a message is a chat of its own, whose address is INLINE_PREFIX and its inline_message_id.
 * A REPLY_MESSAGE or REPLY_NEW_CHOICES replaces its words, board and buttons, and is sent with the
 * address "inline". One without a board keeps the last, unless it says how a game stands. A
 * deletion does nothing. A message that is gone or cannot be edited is a closed chat.
 *
 * The board is a picture if an upload chat gives it an id, and else text. A photo cannot become
 * text again, so its picture then gives way to a blank strip, with the board in the caption. */
#ifndef BOT_TELEGRAM_INLINE_EDIT_H
#define BOT_TELEGRAM_INLINE_EDIT_H

#include "bot/telegram/api.h"

/* Takes `parameters` over, which hold the delivery's reply_markup. */
void inline_edit(struct delivery *delivery, cJSON *parameters);

#endif
