/* bot/chat/dispatch/chat.h - commands and game flow: an event in, changes and replies out.
 * Everything goes to the store, within the caller's transaction. Nothing in bot/chat knows a
 * platform or reads the clock; `now` is wall time. The other two ways in are jobs.h and timers.h.
 */
#ifndef BOT_CHAT_DISPATCH_CHAT_H
#define BOT_CHAT_DISPATCH_CHAT_H

#include "bot/chat/core/venue.h"
#include "store/inbox.h"

/* Acts on one event. For a press, returns the notice to show its presser, in `scratch`, or NULL. */
const char *chat_handle_event(const struct venue *venue, const struct event *event, int64_t now,
                              struct scratch *scratch);

/* What to offer for an inline query. It writes nothing. */
struct suggestions chat_answer_query(const struct venue *venue, const struct event *query,
                                     int64_t now, struct scratch *scratch);

#endif
