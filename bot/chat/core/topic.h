/* bot/chat/core/topic.h - a group that has confined the bot to one topic, or thread. */
#ifndef BOT_CHAT_CORE_TOPIC_H
#define BOT_CHAT_CORE_TOPIC_H

#include "bot/chat/core/request.h"

/* False if the chat has not. Else *thread is that topic's; NULL for the group's main one. */
bool topic_of(const struct request *request, const struct chat *chat, const char **thread);

/* Confines the bot to the request's topic and brings the chat's games there, or sets it free. */
void topic_confine(struct request *request, bool is_confined);

/* Whether the request comes from another topic. */
bool topic_excludes(const struct request *request);

#endif
