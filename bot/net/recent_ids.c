#include "bot/net/recent_ids.h"

void recent_ids_mark(struct recent_ids *recent, int64_t id)
{
    recent->ids[recent->marks++ % RECENT_IDS_KEPT] = id;
}

int recent_ids_count(const struct recent_ids *recent, int64_t id)
{
    int count = 0;
    for (size_t i = 0; i < recent->marks && i < RECENT_IDS_KEPT; i++)
        count += recent->ids[i] == id;
    return count;
}
