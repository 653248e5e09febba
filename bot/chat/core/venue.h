/* bot/chat/core/venue.h - where the chat runs: the store, the platforms and who may come in. */
#ifndef BOT_CHAT_CORE_VENUE_H
#define BOT_CHAT_CORE_VENUE_H

#include "bot/base/platform.h"
#include "store/chats.h"

enum { MAX_PLATFORMS = 4 };

struct venue {
    struct store *store;
    const char *allow; /* see bot/base/allow.h */
    struct venue_platform {
        int64_t account;
        const struct traits *traits;
        /* Each may be NULL, for a platform that has heard everything and never makes anyone wait.
         */
        const struct listening_time *listening;
        struct outlook (*outlook)(const void *courier, const struct chat *chat);
        const void *courier;
    } platforms[MAX_PLATFORMS];
    int platform_count;
    bool has_limits;       /* see bot/chat/core/quotas.h */
    const char *operators; /* see bot/base/allow.h; may be NULL */
    const char *database;  /* its path as the operator gave it; may be NULL */
};

/* Those of the chat's platform; zeroed if it is not being served. */
const struct traits *platform_of(const struct venue *venue, const struct chat *chat);

/* What can be done in that chat; nothing, if its platform is not being served. */
struct chat_traits traits_of(const struct venue *venue, const struct chat *chat);

/* Whether the platform keeps that chat's messages from the bot, but for commands and replies. */
bool hears_only_replies(const struct venue *venue, const struct chat *chat);

struct outlook outlook_of(const struct venue *venue, const struct chat *chat);

/* How far the timers of that chat's account (store/timers.h) are behind the present. */
int64_t timer_lag_in(const struct venue *venue, const struct chat *chat);

/* Whether all that was sent to that account until now has been stored; with 0, to every account. */
bool venue_is_caught_up(const struct venue *venue, int64_t account);

#endif
