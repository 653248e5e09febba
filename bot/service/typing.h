/* bot/service/typing.h - showing that the bot is typing in the chats for which a worker is busy.
 * A search of a few milliseconds shows nothing, nor does a chat whose allowance is short.
 * A zeroed struct shows none. */
#ifndef BOT_SERVICE_TYPING_H
#define BOT_SERVICE_TYPING_H

#include "bot/base/platform.h"
#include "bot/service/worker_pool.h"

struct typing {
    struct typing_notice {
        int64_t chat; /* 0 if this place is free */
        int64_t renew_at;
    } notices[MAX_WORKERS];
};

/* Starts, renews and ends the notices in one platform's chats. Returns when to call again. */
int64_t typing_dispatch(struct typing *typing, struct platform *platform, const struct venue *venue,
                        const struct worker_pool *pool);

#endif
