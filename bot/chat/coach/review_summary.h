/* bot/chat/coach/review_summary.h - the first message of a review: the graph; each side's accuracy,
 * errors and a good move; the move that decided the game; and buttons for the errors. */
#ifndef BOT_CHAT_COACH_REVIEW_SUMMARY_H
#define BOT_CHAT_COACH_REVIEW_SUMMARY_H

#include "bot/chat/coach/review_board.h"

struct reply review_summary(struct request *request, const struct review *review,
                            const struct slips *turns);

#endif
