/* rules/pgn_game.h - a game that was read from PGN, and a place in the text. See rules/pgn.h. */
#ifndef RULES_PGN_GAME_H
#define RULES_PGN_GAME_H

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
    PGN_UNCLOSED,     /* `culprit` is the bracket */
    PGN_UNKNOWN_MOVE, /* PGN_NOT_A_MOVE, where more than English letters were tried */
};

struct pgn_game {
    struct record record;   /* the main line, as far as it could be played; the caller frees it */
    const char *result;     /* "1-0", "0-1", "1/2-1/2" or "*": the tag, else the closing word */
    bool is_double_forfeit; /* the tag says "0-0", for which the result is "*" */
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

#endif
