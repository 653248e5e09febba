/* bot/net/recent_ids.h - how often something has lately befallen a delivery, over all of its tries.
 * Only the latest marks are kept, and only in memory. A zeroed struct has none. */
#ifndef BOT_NET_RECENT_IDS_H
#define BOT_NET_RECENT_IDS_H

#include <stddef.h>
#include <stdint.h>

enum { RECENT_IDS_KEPT = 256 };

struct recent_ids {
    int64_t ids[RECENT_IDS_KEPT];
    size_t marks;
};

void recent_ids_mark(struct recent_ids *recent, int64_t id);
int recent_ids_count(const struct recent_ids *recent, int64_t id);

#endif
