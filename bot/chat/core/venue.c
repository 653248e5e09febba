#include "bot/chat/core/venue.h"

static const struct venue_platform *find(const struct venue *venue, const struct chat *chat)
{
    static const struct traits no_traits;
    static const struct venue_platform none = {.traits = &no_traits};
    for (int i = 0; i < venue->platform_count; i++)
        if (venue->platforms[i].account == chat->account)
            return &venue->platforms[i];
    return &none;
}

const struct traits *platform_of(const struct venue *venue, const struct chat *chat)
{
    return find(venue, chat)->traits;
}

struct chat_traits traits_of(const struct venue *venue, const struct chat *chat)
{
    const struct traits *platform = platform_of(venue, chat);
    return chat->is_group ? platform->in_groups : platform->in_private;
}

bool hears_only_replies(const struct venue *venue, const struct chat *chat)
{
    const struct traits *platform = platform_of(venue, chat);
    return chat->is_group && !chat_is_inline(chat) && platform->hears_only_replies &&
           platform->hears_only_replies(platform->context, chat->address);
}

struct outlook outlook_of(const struct venue *venue, const struct chat *chat)
{
    const struct venue_platform *platform = find(venue, chat);
    return platform->outlook ? platform->outlook(platform->courier, chat) : (struct outlook){0};
}

int64_t timer_lag_in(const struct venue *venue, const struct chat *chat)
{
    const struct listening_time *listening = find(venue, chat)->listening;
    return listening ? listening_time_pending_ms(listening) : 0;
}

bool venue_is_caught_up(const struct venue *venue, int64_t account)
{
    for (const struct venue_platform *each = venue->platforms;
         each < venue->platforms + venue->platform_count; each++)
        if ((!account || each->account == account) && each->listening &&
            !listening_time_is_caught_up(each->listening))
            return false;
    return true;
}
