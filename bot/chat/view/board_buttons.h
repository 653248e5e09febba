/* bot/chat/view/board_buttons.h - what can be tapped under a board. */
#ifndef BOT_CHAT_VIEW_BOARD_BUTTONS_H
#define BOT_CHAT_VIEW_BOARD_BUTTONS_H

#include "bot/chat/game/match.h"
#include "bot/chat/text/reader.h"

/* For that chat: the keypad if its player is to move, then Hint, Undo and Menu where they apply; or
 * what may follow the game. NULL if there are none. */
const char *board_buttons(struct request *request, const struct match *match,
                          const struct chat *chat, const struct reader *reader);

/* What Menu opens. One that takes the place of the board's buttons has a way back. */
const char *board_menu(struct request *request, const struct match *match, bool is_in_place);

#endif
