#include "rules/reason.h"

static struct reason because(struct reason reason, enum reason_kind kind, bitboard culprits)
{
    reason.kind = kind;
    reason.culprits = culprits;
    return reason;
}

static struct reason castling_reason(const struct position *pos, enum wing wing)
{
    struct castling_squares squares = castling_squares(pos->turn, wing);
    struct reason reason = {.piece = KING, .from = king_square(pos, pos->turn), .to = NO_SQUARE};
    bitboard occupied = occupied_squares(pos);
    bitboard in_the_way = squares_between(squares.king_from, squares.rook_from) & occupied;
    if (!(pos->castling & castling_right(pos->turn, wing)))
        return because(
            reason, REASON_CASTLING_MOVED,
            square_bit(reason.from != squares.king_from ? reason.from : squares.rook_from));
    if (in_the_way)
        return because(reason, REASON_CASTLING_BLOCKED, in_the_way);
    if (position_checkers(pos))
        return because(reason, REASON_CASTLING_IN_CHECK, position_checkers(pos));
    bool crosses = attackers_of(pos, squares.rook_to, opposite(pos->turn), occupied);
    reason.to = crosses ? squares.rook_to : squares.king_to;
    return because(reason, crosses ? REASON_CASTLING_CROSSES : REASON_CASTLING_LANDS,
                   attackers_of(pos, reason.to, opposite(pos->turn), occupied));
}

static struct reason safety_reason(const struct position *pos, struct move move)
{
    struct reason reason = {
        .piece = piece_on(pos, move_from(move)), .from = move_from(move), .to = move_to(move)};
    bitboard threats = position_threats_after(pos, move), checkers = position_checkers(pos);
    if (reason.piece == KING)
        return because(reason, REASON_SQUARE_ATTACKED, threats);
    if (threats & checkers)
        return because(reason, REASON_IN_CHECK, checkers);
    return because(
        reason, move_kind(move) == MOVE_EN_PASSANT ? REASON_UNCOVERS_KING : REASON_PINNED, threats);
}

static bitboard nearest(bitboard squares, int to, int from)
{
    return square_bit(to > from ? first_square(squares) : 63 - __builtin_clzll(squares));
}

/* For a piece that aims at the square, but cannot go there. */
static struct reason path_reason(const struct position *pos, int from, int to)
{
    struct reason reason = {.piece = piece_on(pos, from), .from = from, .to = to};
    bitboard in_the_way = squares_between(from, to) & occupied_squares(pos);
    if (in_the_way)
        return because(reason, REASON_BLOCKED, nearest(in_the_way, to, from));
    if (has_square(pos->by_colour[pos->turn], to))
        return because(reason, REASON_OWN_PIECE_THERE, square_bit(to));
    if (file_of(from) == file_of(to))
        return because(reason, REASON_PAWN_BLOCKED, square_bit(to));
    bitboard beside =
        square_bit(to - forward(pos->turn)) & pieces_of(pos, opposite(pos->turn), PAWN);
    if (beside && rank_of(from) == relative_rank(pos->turn, 4))
        return because(reason, REASON_EN_PASSANT_LATE, beside);
    return because(reason, REASON_PAWN_TAKES_ONLY, square_bit(to));
}

/* Of several, a pawn that would step is likelier than one that would capture, and the nearest to
 * getting through is likelier than the rest. */
static int likeliest(const struct position *pos, bitboard aiming, int to)
{
    int best = NO_SQUARE, fewest = 99;
    FOR_EACH_SQUARE(from, aiming) {
        int obstacles = 2 * count_squares(squares_between(from, to) & occupied_squares(pos)) +
                        (piece_on(pos, from) == PAWN && file_of(from) != file_of(to));
        if (obstacles < fewest) {
            fewest = obstacles;
            best = from;
        }
    }
    return best;
}

/* For a move that does not say exactly what goes where. */
static struct reason vague_reason(const struct position *pos, const struct saying *said,
                                  struct reason reason)
{
    enum colour us = pos->turn;
    bitboard fifth_rank = rank_squares(relative_rank(us, 4));
    bitboard behind_pawns =
        shift_forward(us, pieces_of(pos, opposite(us), PAWN) & fifth_rank) & ~occupied_squares(pos);
    if (said->en_passant || (reason.piece == PAWN && said->captures))
        FOR_EACH_SQUARE(from, pieces_of(pos, us, PAWN) & fifth_rank & said->pattern.from)
            FOR_EACH_SQUARE(to, pawn_attacks(us, from) & behind_pawns & said->pattern.to)
                if (to != pos->en_passant)
                    return path_reason(pos, from, to);
    return because(reason,
                   said->en_passant                       ? REASON_NO_EN_PASSANT
                   : said->captures                       ? REASON_NOTHING_TO_TAKE
                   : said->steps || said->counts_from_own ? REASON_NO_FIT
                                                          : REASON_NOT_A_PROMOTION,
                   0);
}

/* For a move that is on neither list. */
static struct reason shape_reason(const struct position *pos, const struct saying *said)
{
    const struct pattern *pattern = &said->pattern;
    struct reason reason = {
        .piece = pattern->piece,
        .from = several_squares(pattern->from) ? NO_SQUARE : first_square(pattern->from),
        .to = several_squares(pattern->to) ? NO_SQUARE : first_square(pattern->to)};
    if (reason.from != NO_SQUARE) {
        if (piece_on(pos, reason.from) == NO_PIECE)
            return because(reason, REASON_EMPTY_ORIGIN, pattern->from);
        if (colour_on(pos, reason.from) != pos->turn)
            return because(reason, REASON_NOT_OWN_PIECE, pattern->from);
        if (reason.piece != NO_PIECE && reason.piece != piece_on(pos, reason.from))
            return because(reason, REASON_OTHER_PIECE, pattern->from);
        reason.piece = piece_on(pos, reason.from);
    }
    if (reason.piece != NO_PIECE && !pieces_of(pos, pos->turn, reason.piece))
        return because(reason, REASON_NO_SUCH_PIECE, 0);
    bitboard aiming = reason.piece == NO_PIECE ? 0 : pattern_aiming(pattern, pos);
    if (reason.to == NO_SQUARE || reason.piece == NO_PIECE)
        return vague_reason(pos, said, reason);

    bitboard takers =
        pawn_attacks(opposite(pos->turn), reason.to) & pieces_of(pos, pos->turn, PAWN);
    bool has_victim =
        has_square(pos->by_colour[opposite(pos->turn)], reason.to) || reason.to == pos->en_passant;
    if (reason.piece == PAWN && pattern->from == file_squares(file_of(reason.to)) && takers &&
        has_victim && !aiming) {
        reason.from = first_square(takers);
        return because(reason, REASON_CAPTURE_NEEDS_FILE, pattern->to);
    }
    if (aiming)
        return path_reason(pos, likeliest(pos, aiming, reason.to), reason.to);
    bitboard named = pieces_of(pos, pos->turn, reason.piece) & pattern->from;
    if (named & pattern->to)
        return because(reason, REASON_ALREADY_THERE, 0);
    if (!named)
        return because(reason, REASON_NO_SUCH_PIECE, 0);
    return because(reason, REASON_CANNOT_REACH, named);
}

struct reason reason_for(const struct position *pos, const struct saying *said)
{
    struct pattern pattern = said->pattern;
    struct reason plain = {.piece = pattern.piece, .from = NO_SQUARE, .to = NO_SQUARE};
    if (said->colour != ANY_COLOUR && said->colour != (int)pos->turn)
        return because(plain, REASON_WRONG_SIDE, 0);
    if (pattern.wings)
        return castling_reason(pos, pattern.wings >> KINGSIDE & 1 ? KINGSIDE : QUEENSIDE);
    if (pattern.promotion == KING || pattern.promotion == PAWN)
        return because(plain, REASON_BAD_PROMOTION, 0);

    struct move_list possible, fits;
    fits.count = 0;
    moves_possible(pos, &possible);
    pattern.promotion = NO_PIECE;
    pattern_match(&pattern, pos, &possible, &fits);
    bool is_vague =
        several_squares(pattern.to) || (pattern.piece == NO_PIECE && several_squares(pattern.from));
    for (int i = 0; i < fits.count; i++) {
        bool is_meant = !is_vague || saying_suits(said, pos, fits.moves[i]);
        if (is_meant && position_threats_after(pos, fits.moves[i]))
            return safety_reason(pos, fits.moves[i]);
        if (is_meant && said->pattern.promotion != NO_PIECE)
            return because(plain, REASON_NOT_A_PROMOTION, 0);
    }
    if (fits.count > 0 && !is_vague)
        return because(plain, said->en_passant ? REASON_NO_EN_PASSANT : REASON_NO_FIT, 0);
    return shape_reason(pos, said);
}
