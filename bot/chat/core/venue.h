/* bot/chat/core/venue.h - where the chat runs: the store, the platforms and who may come in. */
#ifndef BOT_CHAT_CORE_VENUE_H
#define BOT_CHAT_CORE_VENUE_H

#include "bot/base/platform.h"
#include "store/chats.h"

enum { MAX_PLATFORMS = 4 };

struct venue {
    struct store *store;
    const char *allow; /* see bot/base/allow.h */
    struct {
        int64_t account;
        const struct traits *traits;
    } platforms[MAX_PLATFORMS];
    int platform_count;
    bool has_limits; /* see bot/chat/core/quotas.h */
};

/* Those of the chat's platform; zeroed if it is not being served. */
const struct traits *platform_of(const struct venue *venue, const struct chat *chat);

/* What can be done in that chat; nothing, if its platform is not being served. */
struct chat_traits traits_of(const struct venue *venue, const struct chat *chat);

/* Whether the platform keeps that chat's messages from the bot, but for commands and replies. */
bool hears_only_replies(const struct venue *venue, const struct chat *chat);

#endif
