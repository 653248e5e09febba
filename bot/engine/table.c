#include "bot/engine/table.h"

#include "bot/engine/score.h"

#include <limits.h>
#include <string.h>
#include <sys/mman.h>

enum { BUCKET_ENTRIES = 4 }; /* one cache line */

struct entry {
    _Alignas(16) uint32_t check;
    struct move move;
    int16_t score, evaluation;
    uint8_t depth, bound;
    uint8_t generation; /* the entry is empty if this is before the table's oldest, never 0 */
};

struct bucket {
    struct entry entries[BUCKET_ENTRIES];
};

bool table_resize(struct table *table, int megabytes)
{
    size_t size = (size_t)megabytes << 20;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return false;
    madvise(memory, size, MADV_HUGEPAGE); /* probes land anywhere; a refusal only costs speed */
    table_free(table);
    *table = (struct table){.buckets = memory,
                            .bucket_count = size / sizeof(struct bucket),
                            .generation = 1,
                            .oldest = 1};
    return true;
}

void table_free(struct table *table)
{
    if (table->buckets)
        munmap(table->buckets, table->bucket_count * sizeof *table->buckets);
    *table = (struct table){0};
}

void table_age(struct table *table)
{
    if (++table->generation == 0) {
        memset(table->buckets, 0, table->bucket_count * sizeof *table->buckets);
        table->generation = table->oldest = 1;
    }
}

void table_clear(struct table *table)
{
    table_age(table);
    table->oldest = table->generation;
}

/* The key's high half picks the bucket, and its low half is the check. */
static struct bucket *bucket_for(const struct table *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->bucket_count >> 32];
}

static bool holds(const struct table *table, const struct entry *entry, uint64_t key)
{
    return entry->check == (uint32_t)key && entry->generation >= table->oldest;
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
                                    .evaluation = entry->evaluation,
                                    .bound = (enum bound)entry->bound};
            return true;
        }
    }
    return false;
}

static int worth_keeping(const struct table *table, const struct entry *entry)
{
    if (entry->generation < table->oldest)
        return INT_MIN;
    return entry->depth - 4 * (table->generation - entry->generation);
}

void table_store(struct table *table, uint64_t key, int ply, struct finding finding)
{
    struct entry *entries = bucket_for(table, key)->entries, *slot = entries;
    for (struct entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        if (holds(table, entry, key)) {
            if (finding.bound != BOUND_EXACT && finding.depth + 3 < worth_keeping(table, entry))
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
                           .evaluation = (int16_t)finding.evaluation,
                           .depth = (uint8_t)finding.depth,
                           .bound = (uint8_t)finding.bound,
                           .generation = table->generation};
}

void table_prefetch(const struct table *table, uint64_t key)
{
    __builtin_prefetch(bucket_for(table, key));
}
