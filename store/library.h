/* store/library.h - the puzzles and the names of openings that the operator has imported.
 * Saving one again replaces it, so an import can be repeated. */
#ifndef STORE_LIBRARY_H
#define STORE_LIBRARY_H

#include "store/store.h"

enum { PUZZLE_BAND = 50, HIGHEST_PUZZLE_RATING = 4999 };

/* The first of the UCI `moves` is the opponent's, and the solution follows it. */
struct puzzle {
    const char *id, *fen, *moves;
    int rating;
};

struct opening {
    const char *eco, *name;
};

void puzzle_save(struct store *store, const struct puzzle *puzzle);
int64_t puzzles_count(struct store *store);

/* Among those whose rating / PUZZLE_BAND is `band`, the first from the id `from` on that the person
 * has not tried; false if there is none. */
bool puzzle_untried(struct store *store, int64_t person, int band, const char *from,
                    struct puzzle *out);

/* `position` is a FEN without its two counters. */
void opening_save(struct store *store, const char *position, struct opening opening);
int64_t openings_count(struct store *store);

/* Zeroed if the position has no name. */
struct opening opening_at(struct store *store, const char *position);

#endif
