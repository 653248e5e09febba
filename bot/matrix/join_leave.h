/* bot/matrix/join_leave.h - joining and leaving rooms. /sync tells of an invite once, so each
 * plan is stored, and tried until it works or is refused for good. */
#ifndef BOT_MATRIX_JOIN_LEAVE_H
#define BOT_MATRIX_JOIN_LEAVE_H

#include "bot/matrix/state.h"

/* These three only store the plan, in the caller's transaction. `via` may be NULL. */
void join_leave_plan_join(struct matrix *matrix, const char *room, const char *via);
void join_leave_plan_leave(struct matrix *matrix, const char *room);

/* Accepts an entry of a /sync answer's "invite" if its sender or room is allowed, else declines. */
void join_leave_answer_invite(struct matrix *matrix, const cJSON *invite);

/* Tries the next plan that is due, one at a time. Commits by itself. */
void join_leave_tick(struct matrix *matrix);

#endif
