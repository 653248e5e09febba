/* bot/chat/board.h - replies that carry the board: its picture, and a caption that says how the
 * game stands. In a group, each takes the place of the game's board before. */
#ifndef BOT_CHAT_BOARD_H
#define BOT_CHAT_BOARD_H

#include "bot/chat/match.h"

/* Tells both players' chats what has happened, and notifies whoever is to move. */
void board_announce(struct request *request, const struct match *match, const char *news);

/* The same, in the request's chat alone. */
void board_show(struct request *request, const struct match *match, const char *news);

/* A remark or question with the picture, as a response. It does not replace the board, but goes
 * when the next one comes. `reply` needs only its text and choices. */
void board_remark(struct request *request, const struct match *match, struct reply reply);

/* "New game: ..." */
const char *board_opening_news(struct request *request, const struct match *match);

/* For a live game: a familiar first move if it is legal here, else any legal move. */
const char *example_move(struct request *request, const struct match *match);

#endif
