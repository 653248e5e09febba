#include "bot/net/recent_ids.h"

void tally_mark(struct tally *tally, int64_t id)
{
    tally->ids[tally->marks++ % TALLY_SIZE] = id;
}

int tally_count(const struct tally *tally, int64_t id)
{
    int count = 0;
    for (size_t i = 0; i < tally->marks && i < TALLY_SIZE; i++)
        count += tally->ids[i] == id;
    return count;
}
