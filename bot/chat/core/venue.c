#include "bot/chat/core/venue.h"

const struct traits *platform_of(const struct venue *venue, const struct chat *chat)
{
    static const struct traits none;
    for (int i = 0; i < venue->platform_count; i++)
        if (venue->platforms[i].account == chat->account)
            return venue->platforms[i].traits;
    return &none;
}

struct chat_traits traits_of(const struct venue *venue, const struct chat *chat)
{
    const struct traits *platform = platform_of(venue, chat);
    return chat->is_group ? platform->in_groups : platform->in_private;
}

bool hears_only_replies(const struct venue *venue, const struct chat *chat)
{
    const struct traits *platform = platform_of(venue, chat);
    return chat->is_group && platform->hears_only_replies &&
           platform->hears_only_replies(platform->context, chat->address);
}
