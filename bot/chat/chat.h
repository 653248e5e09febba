/* bot/chat/chat.h - commands and game flow: an event in, changes and replies out.
 * Everything goes to the store, within the caller's transaction. Nothing here knows a platform or
 * reads the clock; `now` is wall time. */
#ifndef BOT_CHAT_CHAT_H
#define BOT_CHAT_CHAT_H

#include "store/inbox.h"
#include "store/jobs.h"
#include "store/scratch.h"

/* Acts on one event. For a press, returns the notice to show its presser, in `scratch`, or NULL. */
const char *chat_handle_event(struct store *store, const struct event *event, int64_t now,
                              struct scratch *scratch);

/* Plays the computer's move and removes the job; a stale job is only removed. Returns false, and
 * keeps the job, if the move is not legal. */
bool chat_handle_computer_move(struct store *store, const struct job *job, const char *uci,
                               int64_t now);

/* When chat_handle_deadlines next has work; NEVER if it has none. */
int64_t chat_next_deadline(struct store *store);
void chat_handle_deadlines(struct store *store, int64_t now);

#endif
