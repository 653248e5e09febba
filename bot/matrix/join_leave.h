/* bot/matrix/join_leave.h - joining and leaving rooms. /sync tells of an invite once, so each
 * errand is stored, and tried until it works or is refused for good. */
#ifndef BOT_MATRIX_JOIN_LEAVE_H
#define BOT_MATRIX_JOIN_LEAVE_H

#include "bot/matrix/client.h"

/* These three only store the errand, in the caller's transaction. `via` may be NULL. */
void doors_join(struct matrix *matrix, const char *room, const char *via);
void doors_leave(struct matrix *matrix, const char *room);

/* Accepts an entry of a /sync answer's "invite" if its sender or room is allowed, else declines. */
void doors_answer_invite(struct matrix *matrix, const cJSON *invite);

/* Tries the next errand that is due, one at a time. Commits by itself. */
void doors_tick(struct matrix *matrix);

#endif
