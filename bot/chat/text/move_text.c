#include "bot/chat/text/move_text.h"

#include "rules/ending.h"
#include "rules/moves.h"
#include "rules/pattern.h"

#include <stdlib.h>

const char *move_notation(struct scratch *scratch, const struct reader *reader,
                          const struct position *pos, struct move move)
{
    return san_write_in(reader->letters, pos, move, scratch_alloc(scratch, LOCAL_SAN_SIZE));
}

const char *move_numbered(struct scratch *scratch, const struct reader *reader,
                          const struct position *pos, struct move move)
{
    return scratch_printf(scratch, "%d%s %s", pos->move_number, pos->turn == WHITE ? "." : "...",
                          move_notation(scratch, reader, pos, move));
}

static bool has_twin(const struct position *pos, struct move move)
{
    struct move_list others;
    moves_from(pos, pos->by_piece[piece_on(pos, move_from(move))] & ~square_bit(move_from(move)),
               &others);
    for (int i = 0; i < others.count; i++)
        if (move_to(others.moves[i]) == move_to(move))
            return true;
    return false;
}

static const char *action_words(struct scratch *scratch, const struct position *pos,
                                struct move move)
{
    if (move_kind(move) == MOVE_CASTLING)
        return phrase_plain(castling_wing(move) == KINGSIDE ? SAY_CASTLES_KINGSIDE
                                                            : SAY_CASTLES_QUEENSIDE);
    const char *mover = piece_word(piece_on(pos, move_from(move))),
               *to = square_name(move_to(move));
    enum piece victim = move_captures(pos, move);
    if (has_twin(pos, move))
        mover = phrase(scratch, SAY_PIECE_FROM, mover, square_name(move_from(move)));
    if (move_kind(move) == MOVE_EN_PASSANT)
        return phrase(scratch, SAY_TAKES_EN_PASSANT, mover, to);
    const char *action = victim == NO_PIECE
                             ? phrase(scratch, SAY_GOES_TO, mover, to)
                             : phrase(scratch, phrase_for(SAY_TAKES_PAWN, victim), mover, to);
    return move_promotion(move) == NO_PIECE
               ? action
               : phrase(scratch, phrase_for(SAY_PROMOTES_TO_KNIGHT, move_promotion(move) - KNIGHT),
                        action);
}

const char *move_words(struct scratch *scratch, const struct position *pos, struct move move)
{
    const char *action = action_words(scratch, pos, move);
    struct position after = *pos;
    position_play(&after, move);
    if (!position_checkers(&after))
        return action;
    return phrase(scratch,
                  ending_of(&after) == ENDING_CHECKMATE ? SAY_WITH_CHECKMATE : SAY_WITH_CHECK,
                  action);
}

const char *move_sentence(struct scratch *scratch, const struct position *pos, struct move move)
{
    return phrase(scratch, SAY_MOVE_SENTENCE, colour_name(pos->turn),
                  move_words(scratch, pos, move));
}

const char *move_label(struct scratch *scratch, const struct reader *reader,
                       const struct position *pos, struct move move)
{
    return reader->wants_words ? move_words(scratch, pos, move)
                               : move_notation(scratch, reader, pos, move);
}

static int order_of(const void *item)
{
    struct move move = *(const struct move *)item;
    return ((file_of(move_to(move)) * 8 + rank_of(move_to(move))) * 64 + move_from(move)) * 8 +
           NO_PIECE - (int)move_promotion(move);
}

static int compare_moves(const void *a, const void *b)
{
    return order_of(a) - order_of(b);
}

void moves_from(const struct position *pos, bitboard from, struct move_list *out)
{
    struct move_list legal;
    struct pattern pattern = pattern_any();
    pattern.from = from;
    out->count = 0;
    moves_legal(pos, &legal);
    pattern_match(&pattern, pos, &legal, out);
    qsort(out->moves, (size_t)out->count, sizeof *out->moves, compare_moves);
}

bitboard destinations_from(const struct position *pos, bitboard from)
{
    struct move_list list;
    bitboard squares = 0;
    moves_from(pos, from, &list);
    for (int i = 0; i < list.count; i++)
        squares |= square_bit(move_to(list.moves[i]));
    return squares;
}

/* Words for every move of a crowded position would be too long for one message. The list of a
 * single piece, or a short one, always has room. */
static bool has_room_for_words(const struct position *pos, bitboard from, int listed)
{
    enum { SHORT_LIST = 16, MOST_IN_WORDS = 80 };
    return !several_squares(from) || listed <= SHORT_LIST ||
           moves_count_legal(pos) <= MOST_IN_WORDS;
}

const char *move_labels(struct scratch *scratch, const struct reader *reader,
                        const struct position *pos, bitboard from)
{
    struct move_list list;
    moves_from(pos, from, &list);
    struct reader brief = *reader;
    brief.wants_words = reader->wants_words && has_room_for_words(pos, from, list.count);
    const char *labels = NULL;
    for (int i = 0; i < list.count; i++)
        labels = markup_join(scratch, labels, brief.wants_words ? "; " : ", ",
                             move_label(scratch, &brief, pos, list.moves[i]));
    return labels;
}

const char *list_add(struct scratch *scratch, const char *list, const char *item, bool is_last,
                     enum phrase conjunction)
{
    return list && is_last ? phrase(scratch, conjunction, list, item)
                           : markup_join(scratch, list, ", ", item);
}

const char *pieces_in_words(struct scratch *scratch, const struct position *pos, bitboard squares,
                            enum phrase each)
{
    const char *list = NULL;
    FOR_EACH_SQUARE(square, squares & occupied_squares(pos))
        list =
            list_add(scratch, list,
                     phrase(scratch, phrase_for(each, piece_on(pos, square)), square_name(square)),
                     squares >> square == 1, SAY_LIST_AND);
    return list ? list : "";
}

const char *figurine(enum colour colour, enum piece piece)
{
    /* U+FE0E keeps phones from drawing the black pawn as an emoji. */
    static const char *const figurines[2][PIECE_KINDS] = {{"♙", "♘", "♗", "♖", "♕", "♔"},
                                                          {"♟\ufe0e", "♞", "♝", "♜", "♛", "♚"}};
    return figurines[colour][piece];
}

const char *diagram_letters(struct scratch *scratch, enum language letters)
{
    if (letters == ENGLISH)
        return NULL;
    /* Notation has no letter for the pawn, and Dutch uses P for the knight. */
    const char *text = letters == RUSSIAN || letters == UKRAINIAN ? "П"
                       : letters == DUTCH                         ? "O"
                                                                  : "P";
    for (enum piece piece = KNIGHT; piece <= KING; piece++)
        text = scratch_join(scratch, text, " ", language_letter(letters, piece));
    return text;
}
