/* tests/unit/chess.h - positions and moves from text, failing the test on a typing slip. */
#ifndef TESTS_UNIT_CHESS_H
#define TESTS_UNIT_CHESS_H

#include "rules/fen.h"
#include "rules/san.h"
#include "tests/unit/unit.h"

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

static inline struct position from_fen(const char *fen)
{
    struct position pos = position_start();
    enum fen_error error = fen_read(fen, &pos);
    if (error != FEN_OK)
        fail_msg("%s: %s", fen, fen_error_text(error));
    return pos;
}

static inline struct move from_san(const struct position *pos, const char *san)
{
    struct move move = NO_MOVE;
    if (san_read(pos, san, &move) != SAN_OK)
        fail_msg("%s is not one legal move", san);
    return move;
}

#endif
