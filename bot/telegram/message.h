/* bot/telegram/message.h - reading Telegram's Message and User objects.
 * What is filled in points into the JSON or into `scratch`. */
#ifndef BOT_TELEGRAM_MESSAGE_H
#define BOT_TELEGRAM_MESSAGE_H

#include "bot/telegram/api.h"
#include "store/inbox.h"

/* PROFILE_NONE if `user` has no id. */
struct profile read_user(const struct telegram *telegram, struct scratch *scratch,
                         const cJSON *user);

/* The event's message and thread. */
void read_place(struct telegram *telegram, struct scratch *scratch, const cJSON *message,
                struct event *event);

/* Everything but the event's kind and chat. False if the message cannot be meant for us: it is
 * from a bot, is a command for another, or in a group has neither text of its sender's own nor a
 * document for us. */
bool read_message(struct telegram *telegram, struct scratch *scratch, const cJSON *message,
                  struct event *event);

#endif
