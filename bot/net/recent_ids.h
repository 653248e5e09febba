/* bot/net/recent_ids.h - how often something has lately befallen a delivery, over all of its tries.
 * Only the latest marks are kept, and only in memory. A zeroed struct has none. */
#ifndef BOT_NET_RECENT_IDS_H
#define BOT_NET_RECENT_IDS_H

#include <stddef.h>
#include <stdint.h>

enum { TALLY_SIZE = 256 };

struct tally {
    int64_t ids[TALLY_SIZE];
    size_t marks;
};

void tally_mark(struct tally *tally, int64_t id);
int tally_count(const struct tally *tally, int64_t id);

#endif
