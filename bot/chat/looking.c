#include "bot/chat/looking.h"

#include "bot/base/text.h"
#include "bot/chat/board.h"
#include "rules/fen.h"
#include "rules/san.h"

#include <stdlib.h>
#include <string.h>

void command_status(struct request *request, struct match *match)
{
    const char *players = say(request, SAY_STATUS, seat_name(request, &match->game.seats[WHITE]),
                              seat_name(request, &match->game.seats[BLACK]));
    const char *last = match_move_text(request, match, 0);
    board_show(request, match,
               markup_join(request->scratch, players, " ",
                           last ? say(request, SAY_LAST_MOVE, last) : NULL));
}

void command_fen(struct request *request, struct match *match)
{
    char fen[FEN_SIZE];
    board_remark(request, match,
                 (struct reply){.news = say(request, SAY_FEN, fen_write(&match->record.now, fen))});
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* The legal moves of the pieces on `from`, sorted, with commas between; NULL if there are none. */
static const char *list_moves(struct request *request, const struct position *pos, bitboard from)
{
    char names[MAX_MOVES][SAN_SIZE];
    size_t count = 0;
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++)
        if (has_square(from, move_from(legal.moves[i])))
            san_write(pos, legal.moves[i], names[count++]);
    qsort(names, count, sizeof *names, compare_texts);
    const char *list = NULL;
    for (size_t i = 0; i < count; i++)
        list =
            markup_join(request->scratch, list, ", ", scratch_string(request->scratch, names[i]));
    return list;
}

static const char *all_moves_text(struct request *request, const struct position *pos)
{
    const char *lines = NULL;
    for (enum piece piece = PAWN; piece <= KING; piece++) {
        const char *list = list_moves(request, pos, pos->by_piece[piece]);
        if (list)
            lines = markup_join(request->scratch, lines, "\n",
                                say(request, SAY_PIECE_LINE, piece_name(piece), list));
    }
    return say(request, SAY_LEGAL_MOVES, colour_name(pos->turn),
               decimal(request, moves_count_legal(pos)), lines);
}

static const char *square_moves_text(struct request *request, const struct position *pos, int from)
{
    const char *list = list_moves(request, pos, square_bit(from));
    return list ? say(request, SAY_LEGAL_MOVES_FROM, square_name(from), list)
                : say(request, SAY_NO_MOVES_FROM, colour_name(pos->turn), square_name(from));
}

void command_moves(struct request *request, struct match *match)
{
    const struct position *pos = &match->record.now;
    const char *word = text_fold(request->scratch, request->arguments);
    int from = strlen(word) == 2 ? square_read(word) : NO_SQUARE;
    if (match->game.result)
        refuse(request, say(request, SAY_GAME_IS_OVER));
    else if (*word && from == NO_SQUARE)
        refuse(request, say(request, SAY_BAD_SQUARE, quoted(request, request->arguments)));
    else
        board_remark(request, match,
                     (struct reply){.news = *word ? square_moves_text(request, pos, from)
                                                  : all_moves_text(request, pos)});
}
