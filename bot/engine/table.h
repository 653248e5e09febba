/* bot/engine/table.h - the transposition table: what a search has found out about positions.
 * Start from a zeroed table, size it, and free it at the end. An entry may belong to another
 * position with a like hash, so its move is a suggestion that need not be legal.
 *     struct finding known;
 *     if (table_probe(&table, pos.key, ply, &known)) try_first(known.move); */
#ifndef BOT_ENGINE_TABLE_H
#define BOT_ENGINE_TABLE_H

#include "rules/types.h"

#include <stddef.h>

enum bound { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = BOUND_LOWER | BOUND_UPPER };

struct finding {
    struct move move;
    int score, depth;
    int evaluation; /* kept to save working it out again */
    enum bound bound;
};

struct table {
    struct bucket *buckets;
    size_t bucket_count;
    uint8_t generation, oldest; /* of the search in hand, and of the first that is remembered */
};

/* Empties the table. False, with the table as it was, if memory runs out. */
bool table_resize(struct table *table, int megabytes);
void table_free(struct table *table);

/* Forgets everything, nearly always without touching the memory. */
void table_clear(struct table *table);

/* Keeps what is there, but lets new findings replace it first. Once in 255 calls it forgets. */
void table_age(struct table *table);

/* `ply` is the distance from the root, which mate scores depend on. */
bool table_probe(const struct table *table, uint64_t key, int ply, struct finding *out);
void table_store(struct table *table, uint64_t key, int ply, struct finding finding);

/* Starts fetching the memory that a probe is about to need. */
void table_prefetch(const struct table *table, uint64_t key);

#endif
