/* bot/chat/chat.h - commands and game flow: an event in, changes and replies out.
 * Everything goes to the store, within the caller's transaction. Nothing here knows a platform or
 * reads the clock; `now` is wall time. */
#ifndef BOT_CHAT_CHAT_H
#define BOT_CHAT_CHAT_H

#include "bot/base/platform.h"
#include "store/inbox.h"
#include "store/jobs.h"

enum { MAX_PLATFORMS = 4 };

/* Where the chat runs. */
struct venue {
    struct store *store;
    const char *allow; /* see bot/base/allow.h */
    struct {
        int64_t account;
        const struct traits *traits;
    } platforms[MAX_PLATFORMS];
    int platform_count;
};

/* Acts on one event. For a press, returns the notice to show its presser, in `scratch`, or NULL. */
const char *chat_handle_event(const struct venue *venue, const struct event *event, int64_t now,
                              struct scratch *scratch);

/* Plays the computer's move and removes the job; a stale job is only removed. Returns false, and
 * keeps the job, if the move is not legal. */
bool chat_handle_computer_move(const struct venue *venue, const struct job *job, const char *uci,
                               int64_t now);

/* When chat_handle_deadlines next has work; NEVER if it has none. */
int64_t chat_next_deadline(struct store *store);
void chat_handle_deadlines(const struct venue *venue, int64_t now);

#endif
