#include "bot/chat/text/pgn_error.h"

#include "bot/base/text.h"
#include "bot/chat/text/fen_error.h"

const char *pgn_error_text(struct scratch *scratch, const struct pgn_game *game)
{
    static const enum phrase phrases[] = {[PGN_VARIANT] = SAY_PGN_VARIANT,
                                          [PGN_BAD_FEN] = SAY_PGN_BAD_FEN,
                                          [PGN_NOT_A_MOVE] = SAY_PGN_NOT_A_MOVE,
                                          [PGN_ILLEGAL_MOVE] = SAY_PGN_ILLEGAL_MOVE,
                                          [PGN_AMBIGUOUS_MOVE] = SAY_PGN_AMBIGUOUS_MOVE,
                                          [PGN_UNCLOSED] = SAY_PGN_UNCLOSED,
                                          [PGN_UNKNOWN_MOVE] = SAY_PGN_UNKNOWN_MOVE};
    if (game->problem == PGN_PLAYABLE)
        return NULL;
    const struct position *pos = &game->record.now;
    return phrase(
        scratch, phrases[game->problem],
        game->problem == PGN_BAD_FEN ? fen_error_phrase(game->fen_error)
                                     : text_clean(scratch, game->culprit, PGN_WORD_SIZE),
        scratch_printf(scratch, "%d%s", pos->move_number, pos->turn == WHITE ? "." : "..."));
}
