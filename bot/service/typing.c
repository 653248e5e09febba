#include "bot/service/typing.h"

#include "bot/base/clock.h"

static void show(struct platform *platform, const struct chat *chat, const char *thread,
                 bool is_typing)
{
    if (platform->state == PLATFORM_READY && chat->address)
        platform->kind->show_typing(platform, chat->address, thread, is_typing);
}

static struct typing_notice *notice_in(struct typing *typing, int64_t chat)
{
    for (int i = 0; i < MAX_WORKERS; i++)
        if (typing->notices[i].chat == chat)
            return &typing->notices[i];
    return NULL;
}

static void end_notices(struct typing *typing, struct platform *platform,
                        const struct job *const *jobs, int count)
{
    for (struct typing_notice *notice = typing->notices; notice < typing->notices + MAX_WORKERS;
         notice++) {
        bool is_busy = false;
        for (int i = 0; i < count; i++)
            is_busy |= jobs[i]->chat == notice->chat;
        if (notice->chat && !is_busy) {
            struct chat chat = chat_get(platform->account.store, notice->chat);
            show(platform, &chat, NULL, false);
            notice->chat = 0;
        }
    }
}

int64_t typing_dispatch(struct typing *typing, struct platform *platform, const struct venue *venue,
                        const struct worker_pool *pool)
{
    if (!platform->kind->show_typing)
        return NEVER;
    const struct job *jobs[MAX_WORKERS];
    int count = worker_pool_slow_jobs(pool, jobs);
    end_notices(typing, platform, jobs, count);
    int64_t wake_at = NEVER;
    for (int i = 0; i < count; i++) {
        struct typing_notice *notice = notice_in(typing, jobs[i]->chat);
        struct job job;
        if (!notice || notice->renew_at <= clock_steady()) {
            struct chat chat = chat_get(venue->store, jobs[i]->chat);
            if (chat.account != platform->account.id)
                continue;
            struct outlook outlook = outlook_of(venue, &chat);
            if (!outlook.is_short && job_get(venue->store, jobs[i]->id, &job))
                show(platform, &chat, job.thread, true);
            notice = notice ? notice : notice_in(typing, 0);
            *notice = (struct typing_notice){chat.id, clock_steady() + TYPING_RENEWAL_MS};
        }
        wake_at = earlier(wake_at, notice->renew_at);
    }
    return wake_at;
}
