/* bot/chat/view/keypad.h - the buttons that make a move: a piece, then where it goes, then what it
 * becomes. Only legal moves are offered. The buttons of one message change in place, so a move
 * costs an edit or two and one new board. */
#ifndef BOT_CHAT_VIEW_KEYPAD_H
#define BOT_CHAT_VIEW_KEYPAD_H

#include "bot/chat/core/preferences.h"
#include "bot/chat/game/match.h"

/* The buttons after `picked`: "" for none yet, "e7" for a piece, "e7e8" for a promotion. NULL if no
 * legal move starts that way. */
const char *keypad_choices(struct request *request, const struct match *match,
                           const struct reader *reader, const char *picked);

/* A button for each legal move, so that a move costs no edit; the pieces, if there are too many. */
const char *keypad_of_whole_moves(struct request *request, const struct match *match,
                                  const struct reader *reader);

#endif
