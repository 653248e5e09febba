/* bot/chat/people/vacation.h - /vacation: some days in which a person's time for a move stands
 * still, in every game that allows it (bot/chat/game/paused_turn.h). */
#ifndef BOT_CHAT_PEOPLE_VACATION_H
#define BOT_CHAT_PEOPLE_VACATION_H

#include "bot/chat/core/request.h"

void command_vacation(struct request *request);

/* The appointment. Each game that waits for the person gets a board, which starts its time. */
void vacation_ends(struct request *request, int64_t person);

#endif
