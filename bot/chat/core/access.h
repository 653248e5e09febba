/* bot/chat/core/access.h - who may use the bot, who its operators are, and what is said to the
 * rest. An operator is always let in. Anyone else must not be banned, and they or their chat must
 * be on the venue's list, if it has one. */
#ifndef BOT_CHAT_CORE_ACCESS_H
#define BOT_CHAT_CORE_ACCESS_H

#include "bot/chat/core/request.h"

enum access { ACCESS_GRANTED, ACCESS_UNLISTED, ACCESS_BANNED };

/* `chat` may be 0, and either string NULL. */
enum access access_of(const struct venue *venue, const char *address, const char *handle,
                      int64_t chat);
enum access access_of_sender(const struct request *request, int64_t chat);

bool sender_is_operator(const struct request *request);

/* Those who have used the bot, on the platforms that are being served. */
struct acquaintance_list {
    struct acquaintance *each;
    int count;
};
struct acquaintance_list known_operators(const struct request *request);

/* `refusal`, and whom to ask if an operator can be named. */
const char *with_whom_to_ask(struct request *request, const char *refusal);

/* Why the sender is turned away, and whom to ask; NULL for ACCESS_GRANTED. */
const char *access_refusal(struct request *request, enum access access);

#endif
