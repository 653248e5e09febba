/* bot/chat/core/post.h - queueing replies for any chat. Here their phrases become words. */
#ifndef BOT_CHAT_CORE_POST_H
#define BOT_CHAT_CORE_POST_H

#include "bot/chat/core/language.h"

/* Queues a reply, unless the bot is not in its chat, or it is an edit that cannot be made there.
 * Where captions are hidden, a new picture or file and its words become two messages about the same
 * thing, unless `picture_tells_all`. In an inline message, what is no board becomes the presser's
 * notice. */
void post(struct request *request, const struct reply *reply);

/* Takes the buttons off a message of ours; `message` may be NULL. */
void remove_buttons(struct request *request, int64_t chat, const char *message);

/* Gives a message of ours in this chat new buttons, and new `text` unless that is NULL. */
void replace_buttons(struct request *request, const char *message, const char *text,
                     const char *choices);

#endif
