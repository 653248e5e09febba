/* bot/chat/coach/review_board.h - one error of a reviewed game, as a board: the move, the better
 * one, the refutation and the reason. */
#ifndef BOT_CHAT_COACH_REVIEW_BOARD_H
#define BOT_CHAT_COACH_REVIEW_BOARD_H

#include "bot/chat/coach/judgement.h"
#include "bot/chat/game/match.h"

struct review {
    const struct match *match;
    const struct evaluation *evaluations; /* for each position */
    const struct judgement *judgements;   /* for each move */
};

/* With buttons for the errors before and after. `number` is the turning point's, or 0. */
struct reply review_board(struct request *request, const struct review *review, int ply,
                          int number);

/* "3. d3", or that in words. */
const char *review_move(struct request *request, const struct review *review, int ply);

/* As bot/chat/core/button.h: one that shows the error. */
const char *with_error_button(struct request *request, const char *choices, const char *label,
                              const struct review *review, int ply, bool starts_row);

#endif
