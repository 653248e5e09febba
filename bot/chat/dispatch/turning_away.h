/* bot/chat/dispatch/turning_away.h - the little that is done for those who are not let in.
 * In private they are told why, and whom to ask. /id works for the unlisted anywhere, and /forgetme
 * for the banned in private. A group is otherwise left in peace, unless there is an operator to
 * name to someone who calls on the bot; a banned person gets that only once. */
#ifndef BOT_CHAT_DISPATCH_TURNING_AWAY_H
#define BOT_CHAT_DISPATCH_TURNING_AWAY_H

#include "bot/chat/core/access.h"

void turn_away(struct request *request, enum access access);

/* In plain English, for a platform where the bot is `self`, and declines an invitation to a
 * group that is not listed. */
const char *turn_away_invitation(const struct venue *venue, const char *self, const char *group,
                                 struct scratch *scratch);

#endif
