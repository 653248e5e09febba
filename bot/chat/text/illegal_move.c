#include "bot/chat/text/illegal_move.h"

/* Every sentence is given the same parameters: the piece's square, the destination, the
 * culprits, and how such a piece moves. */
static const struct {
    enum phrase id;
    bool is_by_piece;
} sentences[] = {
    [REASON_NO_FIT] = {.id = SAY_WHY_NO_FIT},
    [REASON_WRONG_SIDE] = {.id = SAY_WHY_WRONG_SIDE},
    [REASON_EMPTY_ORIGIN] = {.id = SAY_WHY_EMPTY_ORIGIN},
    [REASON_NOT_OWN_PIECE] = {.id = SAY_WHY_NOT_OWN_PIECE},
    [REASON_OTHER_PIECE] = {SAY_WHY_OTHER_PAWN, true},
    [REASON_NO_SUCH_PIECE] = {SAY_WHY_NO_SUCH_PAWN, true},
    [REASON_CANNOT_REACH] = {SAY_WHY_CANNOT_REACH_PAWN, true},
    [REASON_ALREADY_THERE] = {SAY_WHY_ALREADY_THERE_PAWN, true},
    [REASON_OWN_PIECE_THERE] = {.id = SAY_WHY_OWN_PIECE_THERE},
    [REASON_BLOCKED] = {SAY_WHY_BLOCKED_PAWN, true},
    [REASON_PAWN_BLOCKED] = {.id = SAY_WHY_PAWN_BLOCKED},
    [REASON_PAWN_TAKES_ONLY] = {.id = SAY_WHY_PAWN_TAKES_ONLY},
    [REASON_CAPTURE_NEEDS_FILE] = {.id = SAY_WHY_CAPTURE_NEEDS_FILE},
    [REASON_NOTHING_TO_TAKE] = {.id = SAY_WHY_NOTHING_TO_TAKE},
    [REASON_EN_PASSANT_LATE] = {.id = SAY_WHY_EN_PASSANT_LATE},
    [REASON_NO_EN_PASSANT] = {.id = SAY_WHY_NO_EN_PASSANT},
    [REASON_BAD_PROMOTION] = {.id = SAY_WHY_BAD_PROMOTION},
    [REASON_NOT_A_PROMOTION] = {.id = SAY_WHY_NOT_A_PROMOTION},
    [REASON_IN_CHECK] = {.id = SAY_WHY_IN_CHECK},
    [REASON_PINNED] = {SAY_WHY_PINNED_PAWN, true},
    [REASON_UNCOVERS_KING] = {.id = SAY_WHY_UNCOVERS_KING},
    [REASON_SQUARE_ATTACKED] = {.id = SAY_WHY_SQUARE_ATTACKED},
    [REASON_CASTLING_MOVED] = {.id = SAY_WHY_CASTLING_MOVED},
    [REASON_CASTLING_BLOCKED] = {.id = SAY_WHY_CASTLING_BLOCKED},
    [REASON_CASTLING_IN_CHECK] = {.id = SAY_WHY_CASTLING_IN_CHECK},
    [REASON_CASTLING_CROSSES] = {.id = SAY_WHY_CASTLING_CROSSES},
    [REASON_CASTLING_LANDS] = {.id = SAY_WHY_CASTLING_LANDS},
};

static const char *name_or_blank(int square)
{
    return square == NO_SQUARE ? "" : square_name(square);
}

static const char *sentence(struct scratch *scratch, const struct position *pos,
                            struct reason reason)
{
    bool is_known = reason.piece != NO_PIECE,
         is_own = reason.culprits && !(reason.culprits & ~pos->by_colour[pos->turn]);
    enum phrase id = sentences[reason.kind].id;
    if (reason.kind == REASON_NO_SUCH_PIECE && !pieces_of(pos, pos->turn, reason.piece))
        id = SAY_WHY_NONE_LEFT_PAWN;
    if (sentences[reason.kind].is_by_piece)
        id = is_known ? phrase_for(id, reason.piece) : SAY_WHY_NO_FIT;
    return phrase(
        scratch, id, name_or_blank(reason.from), name_or_blank(reason.to),
        pieces_in_words(scratch, pos, reason.culprits, is_own ? SAY_YOUR_PAWN : SAY_THE_PAWN),
        is_known ? phrase(scratch, phrase_for(SAY_HOW_PAWN_MOVES, reason.piece)) : "");
}

static void add_reason(struct scratch *scratch, const struct position *pos,
                       const struct saying *said, enum phrase frame, struct explanation *out)
{
    struct reason reason = reason_for(pos, said);
    const char *text = sentence(scratch, pos, reason);
    out->text = markup_join(scratch, out->text, " ",
                            frame == NO_PHRASE ? text : phrase(scratch, frame, text));
    if (reason.kind == REASON_CANNOT_REACH) { /* the picture shows where it can go instead */
        out->dots |= destinations_from(pos, reason.culprits);
        out->selected = reason.culprits;
        out->culprits = square_bit(reason.to);
        return;
    }
    bool is_attacked = reason.kind == REASON_SQUARE_ATTACKED ||
                       reason.kind == REASON_CASTLING_CROSSES ||
                       reason.kind == REASON_CASTLING_LANDS;
    out->culprits |= reason.culprits | (is_attacked ? square_bit(reason.to) : 0);
    out->selected |= reason.from == NO_SQUARE ? 0 : square_bit(reason.from) & ~out->culprits;
    if (reason.kind == REASON_IN_CHECK || reason.kind == REASON_CASTLING_IN_CHECK)
        out->names_check = true;
}

struct explanation illegal_move_explain(struct scratch *scratch, const struct reader *reader,
                                        const struct position *pos, const char *typed,
                                        const struct saying *said)
{
    struct explanation explanation = {.text = phrase(scratch, SAY_ILLEGAL_MOVE, typed)};
    bool is_either_wing = several_squares(said->pattern.wings);
    for (enum wing wing = KINGSIDE; is_either_wing && wing <= QUEENSIDE; wing++) {
        struct saying one_wing = *said;
        one_wing.pattern.wings = 1U << wing;
        add_reason(scratch, pos, &one_wing, wing == KINGSIDE ? SAY_ON_KINGSIDE : SAY_ON_QUEENSIDE,
                   &explanation);
    }
    if (!is_either_wing)
        add_reason(scratch, pos, said, NO_PHRASE, &explanation);

    bitboard checkers = position_checkers(pos);
    const char *answers = checkers ? move_labels(scratch, reader, pos, ALL_SQUARES) : NULL;
    if (checkers && !explanation.names_check)
        explanation.text = markup_join(
            scratch, explanation.text, " ",
            sentence(scratch, pos,
                     (struct reason){REASON_IN_CHECK, KING, NO_SQUARE, NO_SQUARE, checkers}));
    if (answers)
        explanation.text = markup_join(scratch, explanation.text, " ",
                                       phrase(scratch, SAY_ANSWERS_TO_CHECK, answers));
    return explanation;
}
