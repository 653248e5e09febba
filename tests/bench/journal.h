/* tests/bench/journal.h - a match's results in a file, so that an interrupted match can go on.
 * The file has a line for each game: the first player's "loss", "draw" or "win". */
#ifndef TESTS_BENCH_JOURNAL_H
#define TESTS_BENCH_JOURNAL_H

#include <stdbool.h>
#include <stdio.h>

enum result { LOSS, DRAW, WIN, RESULTS }; /* the first player's half-points */

struct journal {
    const char *path;
    FILE *file; /* NULL if the match keeps none */
    int lines;
};

/* Creates the file if it is missing. A NULL path gives a journal that keeps nothing. */
struct journal journal_open(const char *path);

/* The next stored result, or false once all are read. A bad line stops the program. */
bool journal_read(struct journal *journal, enum result *result);

/* Appends a result, after all are read. */
void journal_write(struct journal *journal, enum result result);

void journal_close(struct journal *journal);

#endif
