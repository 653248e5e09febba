/* bot/chat/club/vote/vote_board.h - the group's one board, with the leading votes as arrows and in
 * words. Its keypad has a button for each whole move and never changes within a turn, so that no
 * tap can spoil another. Each function needs a live game. */
#ifndef BOT_CHAT_CLUB_VOTE_VOTE_BOARD_H
#define BOT_CHAT_CLUB_VOTE_VOTE_BOARD_H

#include "bot/chat/view/caption.h"

/* Takes the place of the board before. `news` may be NULL. */
void vote_board_announce(struct request *request, const struct match *match, const char *news,
                         enum narration narration);

/* Changes it in place, to show the votes as they stand. */
void vote_board_redraw(struct request *request, const struct match *match);

/* As a response: in words alone for a sender who wants no pictures. */
void vote_board_show(struct request *request, const struct match *match, const char *news);

/* "Votes for e4: 5 of 9.", on the move that was played after that many half-moves. */
const char *vote_outcome_text(struct request *request, const struct match *match, int plies);

#endif
