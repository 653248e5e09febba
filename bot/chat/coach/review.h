/* bot/chat/coach/review.h - /review: a graph, each side's accuracy and the turning points of a
 * finished game. Positions are searched one at a time and kept, so a review survives a restart,
 * never holds an engine for long, and is instant the second time. Reviews take their turns in a
 * line. */
#ifndef BOT_CHAT_COACH_REVIEW_H
#define BOT_CHAT_COACH_REVIEW_H

#include "bot/chat/game/match.h"
#include "store/analysis.h"

/* With a move number, and perhaps a colour, it shows that error of a game already reviewed. */
void command_review(struct request *request, struct match *match);

/* Keeps the evaluation of the job's position; then moves the job on to the next, or sends the
 * review and returns false. */
bool review_continue(struct request *request, const struct match *match, const struct job *job,
                     struct evaluation found, bool is_built_in);

#endif
