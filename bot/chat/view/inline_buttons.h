/* bot/chat/view/inline_buttons.h - the rows under an inline game's keypad. Both players see the
 * same buttons, so none hides the keypad as a menu would. */
#ifndef BOT_CHAT_VIEW_INLINE_BUTTONS_H
#define BOT_CHAT_VIEW_INLINE_BUTTONS_H

#include "bot/chat/core/request.h"

const char *inline_buttons(struct request *request, const struct game *game);

#endif
