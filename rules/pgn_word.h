/* rules/pgn_word.h - the words of a pasted game, once rules/plain_text.h has made them plain.
 * Each function looks at the start of `text`. Nothing here allocates. */
#ifndef RULES_PGN_WORD_H
#define RULES_PGN_WORD_H

#include "rules/letters.h"

#include <stddef.h>

#define PGN_BLANKS " \n,_"

struct move_number {
    size_t length; /* 0 if there is none; dots alone have a length, and the value 0 */
    int value;
    bool has_dot, is_blacks;
};

struct pasted_move {
    enum san_result result; /* SAN_NOT_A_MOVE for talk */
    struct move move;
    size_t length;     /* of its words, of which there may be several */
    bool strays;       /* it does not name the piece by that language's letter */
    bool is_move_like; /* by its shape, whatever the result */
};

/* At least 1, unless the text has ended. */
size_t pgn_word_length(const char *text);

/* Whether the word is short, and has a rank after a letter or is castling. */
bool pgn_word_is_move_like(const char *text);

/* "!?", "+-", "$14", "e.p." and the like. */
bool pgn_word_is_annotation(const char *text);

/* "12.", "12...", "12)" or "12", but not the start of a result or of "0-0". */
struct move_number pgn_word_number(const char *text);

/* The length of a result, which may have spaces in it; else 0. */
size_t pgn_word_result(const char *text, const char **result);

/* Standard notation, or whatever rules/typed.h is sure of and is unlikely to be a word of prose. */
struct pasted_move pgn_word_move(const char *text, const struct position *pos,
                                 enum language letters);

#endif
