#include "bot/engine/table.h"

#include "bot/engine/score.h"

#include <string.h>

enum { BUCKET_ENTRIES = 2 };

struct entry {
    uint32_t check;
    struct move move;
    int16_t score;
    uint8_t depth, bound;
    uint8_t generation; /* the entry is empty unless this is the table's, which is never 0 */
};

struct bucket {
    struct entry entries[BUCKET_ENTRIES];
};

bool table_resize(struct table *table, int megabytes)
{
    size_t count = ((size_t)megabytes << 20) / sizeof(struct bucket);
    struct bucket *buckets = calloc(count, sizeof *buckets);
    if (!buckets)
        return false;
    free(table->buckets);
    *table = (struct table){.buckets = buckets, .bucket_count = count, .generation = 1};
    return true;
}

void table_free(struct table *table)
{
    free(table->buckets);
    *table = (struct table){0};
}

void table_clear(struct table *table)
{
    if (++table->generation == 0) {
        memset(table->buckets, 0, table->bucket_count * sizeof *table->buckets);
        table->generation = 1;
    }
}

/* The key's high half picks the bucket, and its low half is the check. */
static struct bucket *bucket_for(const struct table *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->bucket_count >> 32];
}

static bool holds(const struct table *table, const struct entry *entry, uint64_t key)
{
    return entry->check == (uint32_t)key && entry->generation == table->generation;
}

/* Stored mates count from their own position, which other lines reach at other distances. */
static int bring_mate_nearer(int score, int plies)
{
    if (!score_is_mate(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

bool table_probe(const struct table *table, uint64_t key, int ply, struct finding *out)
{
    const struct entry *entries = bucket_for(table, key)->entries;
    for (const struct entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        if (holds(table, entry, key)) {
            *out = (struct finding){.move = entry->move,
                                    .score = bring_mate_nearer(entry->score, -ply),
                                    .depth = entry->depth,
                                    .bound = (enum bound)entry->bound};
            return true;
        }
    }
    return false;
}

static int worth_keeping(const struct table *table, const struct entry *entry)
{
    return entry->generation == table->generation ? entry->depth : -1;
}

void table_store(struct table *table, uint64_t key, int ply, struct finding finding)
{
    struct entry *entries = bucket_for(table, key)->entries, *slot = entries;
    for (struct entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        if (holds(table, entry, key)) {
            if (finding.bound != BOUND_EXACT && finding.depth + 3 < entry->depth)
                return;
            if (move_is_none(finding.move))
                finding.move = entry->move;
            slot = entry;
            break;
        }
        if (worth_keeping(table, entry) < worth_keeping(table, slot))
            slot = entry;
    }
    *slot = (struct entry){.check = (uint32_t)key,
                           .move = finding.move,
                           .score = (int16_t)bring_mate_nearer(finding.score, ply),
                           .depth = (uint8_t)finding.depth,
                           .bound = (uint8_t)finding.bound,
                           .generation = table->generation};
}

void table_prefetch(const struct table *table, uint64_t key)
{
    __builtin_prefetch(bucket_for(table, key));
}
