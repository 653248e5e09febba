/* tests/bench/found.h - reads the lines of "FEN,moves" that mine.c prints. */
#ifndef TESTS_BENCH_FOUND_H
#define TESTS_BENCH_FOUND_H

#include "rules/fen.h"
#include "rules/uci.h"

#include <err.h>
#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 1024 };

struct found {
    char line[LINE_SIZE];
    const char *fen, *moves; /* in `line` */
    struct record record;
};

static inline struct record must_play(const char *fen, const char *moves)
{
    struct position start;
    if (!fen || !moves || fen_read(fen, &start) != FEN_OK)
        errx(1, "a line has no FEN and moves");
    struct record puzzle = record_start(&start);
    if (!uci_play_all(&puzzle, moves) || puzzle.plies < 2)
        errx(1, "\"%s\" is no puzzle in %s", moves, fen);
    return puzzle;
}

/* The next line of standard input; false at its end. The caller frees the record. */
static inline bool found_read(struct found *out)
{
    char *rest = fgets(out->line, sizeof out->line, stdin);
    if (!rest)
        return false;
    out->fen = strsep(&rest, ",");
    out->moves = strsep(&rest, "\n");
    out->record = must_play(out->fen, out->moves);
    return true;
}

#endif
