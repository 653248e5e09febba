/* rules/pgn.h - reading games in Portable Game Notation, as sites and people write it.
 * Comments, variations, glyphs and prose between games are passed over. Tags and the result are
 * optional. A game that cannot be played is reported, and the next one is still read.
 *     struct pgn_reader reader = pgn_open(bytes, size);
 *     for (struct pgn_game game; pgn_next(&reader, &game); record_free(&game.record)) ...
 *     pgn_close(&reader); */
#ifndef RULES_PGN_H
#define RULES_PGN_H

#include "rules/fen.h"
#include "rules/record.h"

#include <stddef.h>

enum { PGN_WORD_SIZE = 48, PGN_NAME_SIZE = 256 };

enum pgn_problem {
    PGN_PLAYABLE,
    PGN_VARIANT,    /* `culprit` is its name */
    PGN_BAD_FEN,    /* see `fen_error` */
    PGN_NOT_A_MOVE, /* for these three, `culprit` is the word and record.now the position */
    PGN_ILLEGAL_MOVE,
    PGN_AMBIGUOUS_MOVE,
    PGN_UNCLOSED, /* `culprit` is the bracket */
};

struct pgn_game {
    struct record record; /* the main line, as far as it could be played; the caller frees it */
    const char *result;   /* "1-0", "0-1", "1/2-1/2" or "*": the tag, else the closing word */
    char names[2][PGN_NAME_SIZE]; /* from the White and Black tags; else empty */
    enum pgn_problem problem;
    int problem_line; /* from 1 */
    char culprit[PGN_WORD_SIZE];
    enum fen_error fen_error;
};

struct pgn_reader {
    char *text;
    const char *next;
    int line;
};

/* Copies the bytes, which may be in any encoding that rules/encoding.h reads. */
struct pgn_reader pgn_open(const void *bytes, size_t size);
void pgn_close(struct pgn_reader *reader);

/* False at the end of the text, with nothing to free. */
bool pgn_next(struct pgn_reader *reader, struct pgn_game *game);

#endif
