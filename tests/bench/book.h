/* tests/bench/book.h - openings for a match, from the files of lichess-org/chess-openings.
 * They come in a fixed shuffled order. Each has 6 to 10 half-moves, and ends in a position that a
 * short search finds within three quarters of a pawn of level. No position comes twice.
 *     struct record *openings = book_choose("data/openings", 100); */
#ifndef TESTS_BENCH_BOOK_H
#define TESTS_BENCH_BOOK_H

#include "rules/record.h"

/* The caller frees each record and the array. Stops the program if there are too few. */
struct record *book_choose(const char *folder, int count);

#endif
