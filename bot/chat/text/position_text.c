#include "bot/chat/text/position_text.h"

#include "bot/chat/text/move_text.h"

static const char *describe_side(struct scratch *scratch, const struct position *pos,
                                 bitboard squares)
{
    const char *groups = NULL;
    for (int piece = KING; piece >= PAWN; piece--) {
        bitboard these = squares & pos->by_piece[piece];
        const char *places = NULL;
        int left = count_squares(these);
        for (int file = 0; file < 8; file++)
            FOR_EACH_SQUARE(square, these & file_squares(file))
                places = list_add(scratch, places, square_name(square), --left == 0, SAY_LIST_AND);
        if (places)
            groups =
                markup_join(scratch, groups, "; ",
                            phrase(scratch, SAY_PIECES_ON,
                                   phrase_plain((enum phrase)(
                                       (several_squares(these) ? SAY_PAWNS : SAY_A_PAWN) + piece)),
                                   places));
    }
    return groups ? groups : phrase_plain(SAY_NO_PIECES);
}

const char *position_text_of(struct scratch *scratch, const struct position *pos, unsigned sides,
                             bitboard squares)
{
    const char *lines = NULL;
    for (enum colour side = WHITE; side <= BLACK; side++)
        if (sides >> side & 1)
            lines =
                markup_join(scratch, lines, "\n",
                            phrase(scratch, SAY_SIDE_HAS, colour_name(side),
                                   describe_side(scratch, pos, squares & pos->by_colour[side])));
    return lines;
}

const char *position_text(struct scratch *scratch, const struct position *pos)
{
    return position_text_of(scratch, pos, 1U << WHITE | 1U << BLACK, ALL_SQUARES);
}
