/* store/library.h - the puzzles, built in or imported, and the imported names of openings.
 * Saving one again replaces it, so an import can be repeated. A saved puzzle also replaces the
 * built-in one with its id. */
#ifndef STORE_LIBRARY_H
#define STORE_LIBRARY_H

#include "store/store.h"

enum { PUZZLE_BAND = 50, HIGHEST_PUZZLE_RATING = 4999 };

/* The first of the UCI `moves` is the opponent's, and the solution follows it. */
struct puzzle {
    const char *id, *fen, *moves;
    int rating;
    const char *themes; /* Lichess's names, with spaces between; NULL if not yet looked for */
    unsigned motifs;    /* those of them that rules/themes.h knows */
};

struct puzzle_list {
    struct puzzle *puzzles;
    int count;
};

struct opening {
    const char *eco, *name;
};

void puzzle_save(struct store *store, const struct puzzle *puzzle);
int64_t puzzles_count(struct store *store); /* of those saved */

/* Whether a built-in puzzle has that id. */
bool puzzle_is_built_in(const char *id);

/* For a puzzle that is stored already. puzzle_save does this too, unless `themes` is NULL. */
void puzzle_save_themes(struct store *store, const struct puzzle *puzzle);

/* The first `most` whose ids come after that one, in order. */
struct puzzle_list puzzles_after(struct store *store, const char *id, int most);

/* The next few of a library from before themes were stored; none once all have been handed out. */
struct puzzle_list puzzles_take_unchecked(struct store *store, int most);

/* Among those whose rating / PUZZLE_BAND is `band`, the first from the id `from` on that the person
 * has not tried; false if there is none. It must have the single `motif`, unless that is 0.
 * Imported ones come before built-in ones. */
bool puzzle_untried(struct store *store, int64_t person, int band, unsigned motif, const char *from,
                    struct puzzle *out);

/* For the store's other files: reads a row of id, FEN, moves, rating, themes and motifs. */
struct row;
void puzzle_read_row(struct row *row, void *out);

/* `position` is a FEN without its two counters. */
void opening_save(struct store *store, const char *position, struct opening opening);
int64_t openings_count(struct store *store);

/* Zeroed if the position has no name. */
struct opening opening_at(struct store *store, const char *position);

#endif
