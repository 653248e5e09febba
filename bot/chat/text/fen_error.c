#include "bot/chat/text/fen_error.h"

#include "bot/chat/text/phrases.h"

const char *fen_error_phrase(enum fen_error error)
{
    static const enum phrase phrases[] = {
        [FEN_BAD_SHAPE] = SAY_FEN_BAD_SHAPE,
        [FEN_BAD_PIECE] = SAY_FEN_BAD_PIECE,
        [FEN_BAD_TURN] = SAY_FEN_BAD_TURN,
        [FEN_BAD_CASTLING] = SAY_FEN_BAD_CASTLING,
        [FEN_BAD_EN_PASSANT] = SAY_FEN_BAD_EN_PASSANT,
        [FEN_BAD_COUNTERS] = SAY_FEN_BAD_COUNTERS,
        [FEN_TRAILING_TEXT] = SAY_FEN_TRAILING_TEXT,
        [FEN_KING_COUNT] = SAY_FEN_KING_COUNT,
        [FEN_PAWN_ON_END_RANK] = SAY_FEN_PAWN_ON_END_RANK,
        [FEN_TOO_MANY_PIECES] = SAY_FEN_TOO_MANY_PIECES,
        [FEN_WAITING_SIDE_IN_CHECK] = SAY_FEN_WAITING_SIDE_IN_CHECK,
        [FEN_IMPOSSIBLE_CHECK] = SAY_FEN_IMPOSSIBLE_CHECK,
        [FEN_IMPOSSIBLE_CASTLING] = SAY_FEN_IMPOSSIBLE_CASTLING,
        [FEN_IMPOSSIBLE_EN_PASSANT] = SAY_FEN_IMPOSSIBLE_EN_PASSANT,
    };
    return phrase_plain(phrases[error]);
}
