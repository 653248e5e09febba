/* rules/fen.h - positions as Forsyth-Edwards text. Nothing here allocates.
 *     enum fen_error error = fen_read(text, &pos);
 *     if (error != FEN_OK) puts(fen_error_text(error)); */
#ifndef RULES_FEN_H
#define RULES_FEN_H

#include "rules/position.h"

enum { FEN_SIZE = 104, FEN_MAX_COUNTER = 99999 };

enum fen_error {
    FEN_OK, /* the only result that fills *out */
    /* The text is not a FEN. */
    FEN_BAD_SHAPE,
    FEN_BAD_PIECE,
    FEN_BAD_TURN,
    FEN_BAD_CASTLING,
    FEN_BAD_EN_PASSANT,
    FEN_BAD_COUNTERS,
    FEN_TRAILING_TEXT,
    /* No game can reach the position. */
    FEN_KING_COUNT,
    FEN_PAWN_ON_END_RANK,
    FEN_TOO_MANY_PIECES,
    FEN_WAITING_SIDE_IN_CHECK,
    FEN_IMPOSSIBLE_CHECK,
    FEN_IMPOSSIBLE_CASTLING,
    FEN_IMPOSSIBLE_EN_PASSANT,
};

/* The placement and the turn are required; fields left off the end read as "- - 0 1". */
enum fen_error fen_read(const char *text, struct position *out);

/* The cause, as an English clause in lower case. */
const char *fen_error_text(enum fen_error error);

/* Names an en passant square only when the capture is legal. The counters stop at FEN_MAX_COUNTER,
 * so that the text can be read again. Returns `out`. */
const char *fen_write(const struct position *pos, char out[FEN_SIZE]);

/* For storing: it also keeps an en passant that only a pin forbids, so that the refusal can say so.
 */
const char *fen_write_whole(const struct position *pos, char out[FEN_SIZE]);

#endif
