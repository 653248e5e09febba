/* bot/chat/dispatch/timers.h - what time sets off: the appointments of store/schedule.h. */
#ifndef BOT_CHAT_DISPATCH_TIMERS_H
#define BOT_CHAT_DISPATCH_TIMERS_H

#include "bot/chat/core/venue.h"

/* When chat_handle_deadlines next has work; NEVER if it has none. */
int64_t chat_next_deadline(struct store *store);

/* Keeps the appointments that are due, or the first thousand of them. */
void chat_handle_deadlines(const struct venue *venue, int64_t now);

/* Charges the players on an account for time in which the bot has heard all that they said. Every
 * event up to the end of that time must have been handled. */
void chat_charge_time(const struct venue *venue, int64_t account, int64_t ms, int64_t now);

/* To be called after each hour of running. Looks after games whose boards have not arrived. */
void chat_tend(const struct venue *venue, int64_t now);

/* To be called when the wall clock may have been set back, as it may before any start. A
 * tournament's next boards would otherwise wait for the old time to come round again. */
void chat_clock_went_back(struct store *store);

#endif
