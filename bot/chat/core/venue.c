#include "bot/chat/core/venue.h"

struct chat_traits traits_of(const struct venue *venue, const struct chat *chat)
{
    for (int i = 0; i < venue->platform_count; i++)
        if (venue->platforms[i].account == chat->account)
            return chat->is_group ? venue->platforms[i].traits->in_groups
                                  : venue->platforms[i].traits->in_private;
    return (struct chat_traits){0};
}
