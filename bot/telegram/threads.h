/* bot/telegram/threads.h - forum topics, and the comments under a channel's posts.
 * A topic's address is its id. A post's comments have "post " and the id of its automatic forward
 * in the discussion group. Only a direct reply to that shows what the thread is, as any chain of
 * replies has an id too, so a group's latest 500 posts are kept. So is the topic in which it last
 * spoke to the bot. The functions that take an event write, and belong in a transaction. */
#ifndef BOT_TELEGRAM_THREADS_H
#define BOT_TELEGRAM_THREADS_H

#include "bot/telegram/api.h"
#include "store/inbox.h"

/* Sets the thread of an event that has its chat. */
void thread_read(struct telegram *telegram, struct scratch *scratch, const cJSON *message,
                 struct event *event);

/* For an event that is meant for the bot. */
void thread_note_spoken(struct telegram *telegram, const struct event *event);

/* Adds what puts a new message in its thread, and under the message that it answers. */
void thread_add_parameters(cJSON *parameters, const struct delivery *delivery);

/* If the refusal is of the place, finds the delivery another and returns true. After a closed or
 * deleted topic comes General, and then the topic that last spoke to the bot. */
bool thread_detour(struct telegram *telegram, struct delivery *delivery,
                   const struct answer *answer);

/* As against none, or the comments on a post. */
bool thread_is_topic(const char *thread);

#endif
