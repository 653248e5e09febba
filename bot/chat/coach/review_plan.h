/* bot/chat/coach/review_plan.h - which searches a review makes, in the chat and on the command
 * line. Every position gets a short first look. Up to half of them then get a long second one,
 * beginning with those on which a move's grade is most likely to turn. A review that another engine
 * or an earlier version began looks once at each. The plan follows from the evaluations so far
 * alone, so a review comes out the same however often it is interrupted. */
#ifndef BOT_CHAT_COACH_REVIEW_PLAN_H
#define BOT_CHAT_COACH_REVIEW_PLAN_H

#include "store/analysis.h"

struct review_step {
    int ply; /* -1 when the review is complete */
    enum look look;
};

/* For a game of `plies` half-moves. */
struct review_step review_next_step(int plies, struct evaluation_list so_far);

int review_nodes(int plies, enum look look);

/* How much of the most that the review may spend has been spent, from 0 to 100. */
int review_percent_done(int plies, struct evaluation_list so_far);

#endif
