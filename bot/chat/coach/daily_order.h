/* bot/chat/coach/daily_order.h - /daily on and off: a chat gets the puzzle each day, at the time of
 * day at which it asked, since nothing tells us its time zone. In a group that is for admins. */
#ifndef BOT_CHAT_COACH_DAILY_ORDER_H
#define BOT_CHAT_COACH_DAILY_ORDER_H

#include "bot/chat/core/request.h"

/* False if the action's words say neither on nor off. */
bool daily_order_asked(struct request *request);

/* For EVENT_IS_ADMIN and EVENT_IS_NO_ADMIN. False if the check was not ours. */
bool daily_admin_checked(struct request *request);

/* Keeps an order's appointment. Days that were missed are not made up for. */
void daily_is_due(struct request *request, int64_t id);

#endif
