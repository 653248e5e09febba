#include "rules/saying.h"

struct saying saying_any(void)
{
    return (struct saying){.pattern = pattern_any(), .victim = NO_PIECE, .colour = ANY_COLOUR};
}

static bool are_alike(const struct saying *a, const struct saying *b)
{
    return a->pattern.piece == b->pattern.piece && a->pattern.promotion == b->pattern.promotion &&
           a->pattern.from == b->pattern.from && a->pattern.to == b->pattern.to &&
           a->pattern.wings == b->pattern.wings && a->colour == b->colour &&
           a->captures == b->captures && a->en_passant == b->en_passant && a->victim == b->victim &&
           a->steps == b->steps && a->counts_from_own == b->counts_from_own && a->hand == b->hand;
}

void sayings_add(struct sayings *sayings, const struct saying *saying)
{
    for (int i = 0; i < sayings->count; i++) {
        if (are_alike(&sayings->items[i], saying)) {
            sayings->items[i].is_order |= saying->is_order;
            return;
        }
    }
    if (sayings->count < MAX_SAYINGS)
        sayings->items[sayings->count++] = *saying;
    else
        sayings->is_unsure = true;
}

/* The king's two steps, or the king onto its own rook, is castling. */
static void recognise_castling(const struct position *pos, struct saying *saying)
{
    struct pattern *pattern = &saying->pattern;
    for (enum wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
        struct castling_squares squares = castling_squares(pos->turn, wing);
        bool is_from_home = pattern->from == square_bit(squares.king_from);
        bool is_king = king_square(pos, pos->turn) == squares.king_from &&
                       has_square(pattern->from, squares.king_from) &&
                       (pattern->piece == KING || (pattern->piece == NO_PIECE && is_from_home));
        bool is_onto_rook = is_from_home && pattern->to & pieces_of(pos, pos->turn, ROOK) &&
                            pattern->to == square_bit(squares.rook_from);
        if (is_king && pattern->promotion == NO_PIECE &&
            (is_onto_rook || (pattern->to == square_bit(squares.king_to) && !saying->captures))) {
            pattern->wings = 1U << wing;
            saying->captures = false;
        }
    }
}

static bitboard movers(const struct pattern *pattern, const struct position *pos)
{
    return pattern->from & (pattern->piece == NO_PIECE ? pos->by_colour[pos->turn]
                                                       : pieces_of(pos, pos->turn, pattern->piece));
}

/* Only for White: Black may be looking at the board from either side. */
static void choose_by_hand(struct saying *saying, const struct position *pos)
{
    struct pattern *pattern = &saying->pattern;
    bool is_left = saying->hand == LEFT_HAND;
    if (pattern->wings == (1U << KINGSIDE | 1U << QUEENSIDE))
        pattern->wings = 1U << (is_left ? QUEENSIDE : KINGSIDE);
    for (int i = 0; i < 8 && pattern->piece != PAWN && !pattern->wings; i++) {
        bitboard file = file_squares(is_left ? i : 7 - i);
        if (movers(pattern, pos) & file)
            pattern->from &= file;
    }
}

/* A destination lets rules/reason.h tell what is in the way. */
static void take_steps(struct saying *saying, const struct position *pos)
{
    bitboard to = movers(&saying->pattern, pos);
    for (int i = 0; i < saying->steps; i++)
        to = shift_forward(pos->turn, to);
    if (saying->steps != ANY_STEPS && to & saying->pattern.to)
        saying->pattern.to &= to;
}

void saying_place(struct saying *saying, const struct position *pos)
{
    struct pattern *pattern = &saying->pattern;
    if (saying->counts_from_own && pos->turn == BLACK)
        pattern->to = __builtin_bswap64(pattern->to);
    if (saying->hand != EITHER_HAND && pos->turn == WHITE)
        choose_by_hand(saying, pos);
    if (saying->steps)
        take_steps(saying, pos);
    recognise_castling(pos, saying);
    /* People name the pawn that they take en passant as often as the square behind it. */
    if (saying->en_passant && !(pattern->to & ~rank_squares(relative_rank(pos->turn, 4))))
        pattern->to = shift_forward(pos->turn, pattern->to);
}

bool saying_suits(const struct saying *saying, const struct position *pos, struct move move)
{
    enum piece taken = move_captures(pos, move);
    int from = move_from(move), to = move_to(move);
    int steps = file_of(from) == file_of(to) ? (to - from) / forward(pos->turn) : 0;
    return (!saying->captures || taken != NO_PIECE) &&
           (saying->victim == NO_PIECE || saying->victim == taken) &&
           (!saying->en_passant || move_kind(move) == MOVE_EN_PASSANT) &&
           (!saying->steps || saying->steps == steps || (saying->steps == ANY_STEPS && steps > 0));
}
