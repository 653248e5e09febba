/* bot/chat/club/tournament/command.h - /tournament: opens one in a group, shows it, or does what
 * its first word says. A group has one at a time. Its organiser or an admin starts or cancels it.
 */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_COMMAND_H
#define BOT_CHAT_CLUB_TOURNAMENT_COMMAND_H

#include "bot/chat/core/request.h"

void command_tournament(struct request *request);

/* For a /join. False, with nothing done, if it has a code or there is no tournament to enter. */
bool tournament_takes_join(struct request *request);

/* For the answer to an admin check. False if it is somebody else's. */
bool tournament_admin_checked(struct request *request);

#endif
