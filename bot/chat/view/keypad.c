#include "bot/chat/view/keypad.h"

#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/text/move_text.h"
#include "rules/uci.h"

#include <string.h>

enum { SQUARE_LENGTH = 2, PER_ROW = 4, PER_ROW_IN_WORDS = 2, MOVES_PER_ROW = 5, MOST_MOVES = 90 };

struct keypad {
    struct request *request;
    struct stamp stamp;
    const char *choices;
    int count, per_row;
};

static void add_key(struct keypad *keypad, const char *label, const char *picked)
{
    keypad->choices =
        with_labelled_button(keypad->request, keypad->choices, label,
                             (struct action){DO_PICK, keypad->stamp, .squares = picked},
                             keypad->count++ % keypad->per_row == 0);
}

static const char *piece_label(struct scratch *scratch, const struct reader *reader,
                               enum colour colour, enum piece piece, int square)
{
    return markup_join(scratch, reader->wants_words ? piece_name(piece) : figurine(colour, piece),
                       " ", square_name(square));
}

typedef void piece_keys(struct keypad *keypad, const struct reader *reader,
                        const struct position *pos, int from);

static void add_piece(struct keypad *keypad, const struct reader *reader,
                      const struct position *pos, int from)
{
    add_key(keypad,
            piece_label(keypad->request->scratch, reader, pos->turn, piece_on(pos, from), from),
            square_name(from));
}

static void add_whole_moves(struct keypad *keypad, const struct reader *reader,
                            const struct position *pos, int from)
{
    struct move_list list;
    moves_from(pos, square_bit(from), &list);
    for (int i = 0; i < list.count; i++)
        add_key(keypad, move_label(keypad->request->scratch, reader, pos, list.moves[i]),
                uci_write(list.moves[i], (char[UCI_SIZE]){0}));
}

/* Each kind from left to right as its player sees the board. */
static void add_pieces(struct keypad *keypad, const struct reader *reader,
                       const struct position *pos, piece_keys *add)
{
    struct move_list legal;
    bitboard movable = 0;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++)
        movable |= square_bit(move_from(legal.moves[i]));
    bool is_flipped = reader->orientation == ORIENTED_BY_GAME ? pos->turn == BLACK
                                                              : reader->orientation == BLACK_BELOW;
    for (enum piece piece = PAWN; piece <= KING; piece++)
        for (int column = 0; column < 8; column++)
            FOR_EACH_SQUARE(from, movable & pos->by_piece[piece] &
                                      file_squares(is_flipped ? 7 - column : column))
                add(keypad, reader, pos, from);
}

static void add_moves(struct keypad *keypad, const struct reader *reader,
                      const struct position *pos, const char *picked)
{
    struct scratch *scratch = keypad->request->scratch;
    struct move_list list;
    moves_from(pos, ALL_SQUARES, &list);
    for (int i = 0; i < list.count; i++) {
        char uci[UCI_SIZE];
        struct move move = list.moves[i];
        if (!text_starts_with(uci_write(move, uci), picked))
            continue;
        if (move_promotion(move) == NO_PIECE)
            add_key(keypad, move_label(scratch, reader, pos, move), uci);
        else if (strlen(picked) > SQUARE_LENGTH)
            add_key(keypad, piece_name(move_promotion(move)), uci);
        else if (move_promotion(move) == QUEEN) /* one button stands for the four */
            add_key(keypad, phrase(scratch, SAY_BUTTON_PROMOTE, square_name(move_to(move))),
                    scratch_copy(scratch, uci, 2 * SQUARE_LENGTH));
    }
}

const char *keypad_choices(struct request *request, const struct match *match,
                           const struct reader *reader, const char *picked)
{
    struct keypad keypad = {.request = request,
                            .stamp = {match->game.id, match->game.revision, 0},
                            .per_row = reader->wants_words ? PER_ROW_IN_WORDS : PER_ROW};
    if (!*picked) {
        add_pieces(&keypad, reader, &match->record.now, add_piece);
        return keypad.choices;
    }
    if (strlen(picked) % SQUARE_LENGTH == 0)
        add_moves(&keypad, reader, &match->record.now, picked);
    if (keypad.count == 0)
        return NULL;
    keypad.count = 0;
    add_key(&keypad, phrase_plain(SAY_BUTTON_BACK),
            scratch_copy(request->scratch, picked, strlen(picked) - SQUARE_LENGTH));
    return keypad.choices;
}

const char *keypad_of_whole_moves(struct request *request, const struct match *match,
                                  const struct reader *reader)
{
    struct keypad keypad = {request,
                            {match->game.id, match->game.revision, 0},
                            .per_row = reader->wants_words ? PER_ROW_IN_WORDS : MOVES_PER_ROW};
    if (moves_count_legal(&match->record.now) >
        (reader->wants_words ? MOST_MOVES * 2 / 3 : MOST_MOVES))
        return keypad_choices(request, match, reader, "");
    add_pieces(&keypad, reader, &match->record.now, add_whole_moves);
    return keypad.choices;
}
