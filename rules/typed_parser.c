#include "rules/typed_parser.h"

#include <stdlib.h>

/* A row of signs in which each letter has been given one meaning. */
struct row {
    struct sign items[MAX_SIGNS];
    int start, end;
};

#define KINGSIDE_HOMES UINT64_C(0xe0000000000000e0) /* f, g and h on the end ranks */

enum role { PIECE_ROLE = -1, FILE_ROLE = -2 }; /* beside the values of enum sign_kind */

static bool is(const struct row *row, int index, int role)
{
    if (index < row->start || index >= row->end)
        return false;
    const struct sign *sign = &row->items[index];
    if (sign->kind != SIGN_LETTER)
        return (int)sign->kind == role;
    return role == (sign->pieces ? PIECE_ROLE : FILE_ROLE);
}

static const struct sign *take_last(struct row *row, int role)
{
    return is(row, row->end - 1, role) ? &row->items[--row->end] : NULL;
}

static const struct sign *take_first(struct row *row, int role)
{
    return is(row, row->start, role) ? &row->items[row->start++] : NULL;
}

static enum piece piece_of(const struct sign *sign)
{
    return sign ? (enum piece)__builtin_ctz(sign->pieces) : NO_PIECE;
}

/* Either may be NULL. */
static bitboard squares_named(const struct sign *file, const struct sign *rank)
{
    return (file ? file_squares(file->value & 7) : ALL_SQUARES) &
           (rank ? rank_squares(rank->value & 7) : ALL_SQUARES);
}

static void add(struct sayings *sayings, const struct saying *saying)
{
    if (sayings->count < MAX_SAYINGS)
        sayings->items[sayings->count++] = *saying;
}

static struct saying blank_saying(struct row *row)
{
    const struct sign *colour = take_first(row, SIGN_COLOUR);
    return (struct saying){.pattern = pattern_any(),
                           .victim = NO_PIECE,
                           .colour = colour ? colour->value : ANY_COLOUR};
}

/* The wing that a sign names, if it stands where it can; else 0. */
static unsigned wing_named(const struct row *row, int index)
{
    const struct sign *sign = &row->items[index];
    bool is_royal = sign->is_word && (sign->pieces == 1U << KING || sign->pieces == 1U << QUEEN);
    if (sign->kind == SIGN_WING)
        return 1U << sign->value;
    /* In "castle my king" the king is who goes, not where. */
    if (is_royal && (is(row, index + 1, SIGN_SIDE) || is(row, index + 2, SIGN_SIDE) ||
                     sign->pieces == 1U << QUEEN))
        return 1U << (sign->pieces == 1U << KING ? KINGSIDE : QUEENSIDE);
    return 0;
}

/* "O-O", "castle", "long castle", "castle on the king's side", "castles to g1". */
static bool parse_castling(struct row row, struct saying *out)
{
    int castles = 0, zeros = 0;
    unsigned wings = 0;
    for (int i = row.start; i < row.end; i++) {
        const struct sign *sign = &row.items[i];
        bool is_square = sign->kind == SIGN_LETTER && (sign->value == 2 || sign->value == 6) &&
                         is(&row, i + 1, SIGN_RANK) && row.items[i + 1].value % 7 == 0;
        castles += sign->kind == SIGN_CASTLE;
        zeros += sign->kind == SIGN_ZERO;
        wings |= is_square ? 1U << (sign->value == 6 ? KINGSIDE : QUEENSIDE) : wing_named(&row, i);
        out->names_square |= is_square || (sign->kind == SIGN_TO && is(&row, i - 1, SIGN_ZERO) &&
                                           is(&row, i + 1, SIGN_ZERO));
        bool is_link = sign->kind == SIGN_SIDE || sign->kind == SIGN_ON || sign->kind == SIGN_TO ||
                       sign->kind == SIGN_FILLER;
        bool is_king = sign->is_word && sign->pieces == 1U << KING;
        if (!is_square && !is_link && !is_king && !wing_named(&row, i) &&
            sign->kind != SIGN_CASTLE && sign->kind != SIGN_ZERO)
            return false;
        if (is_square)
            i++;
    }
    if (zeros == 2 || zeros == 3)
        wings |= 1U << (zeros == 2 ? KINGSIDE : QUEENSIDE);
    out->pattern.wings = wings ? wings : 1U << KINGSIDE | 1U << QUEENSIDE;
    if (zeros == 0)
        return castles == 1;
    return (zeros == 2 || zeros == 3) && (castles == 1 || is(&row, row.start, SIGN_ZERO)) &&
           !is(&row, row.end - 1, SIGN_RANK);
}

/* "promote to a queen", "pawn promotes": no square is named. */
static bool parse_bare_promotion(struct row row, struct saying *out)
{
    int promotes = 0;
    for (const struct sign *sign = row.items + row.start; sign < row.items + row.end; sign++) {
        bool is_article =
            sign->kind == SIGN_LETTER && sign->value == 0 && sign + 1 < row.items + row.end;
        if (sign->kind == SIGN_BECOMES && sign->is_word)
            promotes++;
        else if (sign->is_word && sign->pieces && sign->pieces != 1U << PAWN && promotes &&
                 out->pattern.promotion == NO_PIECE)
            out->pattern.promotion = piece_of(sign);
        else if (!is_article && sign->kind != SIGN_TO && sign->kind != SIGN_FILLER &&
                 !(sign->is_word && sign->pieces == 1U << PAWN))
            return false;
    }
    out->pattern.piece = PAWN;
    out->pattern.to = rank_squares(0) | rank_squares(7);
    return promotes == 1;
}

/* "=Q", "queen", "promotes to a queen". Without its mark, it must follow a square on an end rank.
 */
static void take_promotion(struct row *row, struct saying *out)
{
    struct row rest = *row;
    const struct sign *piece = take_last(&rest, PIECE_ROLE);
    if (!piece) {
        take_last(row, SIGN_BECOMES); /* "e8 promote" */
        return;
    }
    if (piece->is_word && is(&rest, rest.end - 1, FILE_ROLE) &&
        rest.items[rest.end - 1].value == 0 &&
        (is(&rest, rest.end - 2, SIGN_TO) || is(&rest, rest.end - 2, SIGN_BECOMES)))
        rest.end--; /* the article */
    take_last(&rest, SIGN_TO);
    bool is_marked = take_last(&rest, SIGN_BECOMES);
    bool is_on_end_rank =
        is(&rest, rest.end - 1, SIGN_RANK) && rest.items[rest.end - 1].value % 7 == 0;
    bool is_after_files = piece->is_capital && piece->value < 0 &&
                          is(&rest, rest.end - 1, FILE_ROLE) && rest.end - rest.start > 1;
    if (!is_marked && !is_on_end_rank && !is_after_files)
        return;
    /* Where R is the king's letter, a pawn can only mean the English rook by it. */
    out->pattern.promotion = piece->is_letter_r ? ROOK : piece_of(piece);
    *row = rest;
}

/* "takes the pawn on", "x", "to". */
static void take_link(struct row *row, struct saying *out)
{
    struct row rest = *row;
    take_last(&rest, SIGN_ON);
    const struct sign *victim = take_last(&rest, PIECE_ROLE);
    take_last(&rest, SIGN_COLOUR);
    take_last(&rest, SIGN_FILLER);
    /* "xP" alone is a smiley. */
    if (take_last(&rest, SIGN_TAKES) && (!victim || victim->is_word || rest.start < rest.end)) {
        out->captures = true;
        out->victim = victim ? piece_of(victim) : out->victim;
        *row = rest;
    }
    while (row->end - row->start > 1 && (take_last(row, SIGN_TO) || take_last(row, SIGN_BECOMES))) {
    }
}

/* What may follow the destination of a capture: "ed5:" as in older books, or "takes the c6 knight".
 */
static bool take_capture_ending(struct row *row, struct saying *out)
{
    bool has_takes = false;
    for (int i = row->start; i < row->end - 1; i++)
        has_takes |= is(row, i, SIGN_TAKES);
    const struct sign *last = &row->items[row->end > 0 ? row->end - 1 : 0];
    if (is(row, row->end - 1, SIGN_TAKES) && !last->is_word) {
        out->captures = true;
        row->end--;
        return is(row, row->end - 1, SIGN_RANK) || is(row, row->end - 1, FILE_ROLE);
    }
    if (has_takes && last->is_word && is(row, row->end - 2, SIGN_RANK))
        out->victim = piece_of(take_last(row, PIECE_ROLE));
    return true;
}

/* "Nb", "knight on g1", "the e pawn", "e2". False if anything is left over. */
static bool take_origin(struct row *row, struct pattern *out)
{
    bool has_filler = take_first(row, SIGN_FILLER);
    const struct sign *wing = take_first(row, SIGN_WING), *piece = take_first(row, PIECE_ROLE);
    bool has_on = take_first(row, SIGN_ON);
    const struct sign *file = take_first(row, FILE_ROLE), *rank = take_first(row, SIGN_RANK);
    if (!piece && file) {
        bool has_dash = is(row, row->start, SIGN_TO); /* "e-pawn" */
        if (is(row, row->start + has_dash, PIECE_ROLE) &&
            row->items[row->start + has_dash].is_word) {
            row->start += has_dash;
            piece = take_first(row, PIECE_ROLE);
        }
    }
    out->piece = piece_of(piece);
    out->from = squares_named(file, rank);
    if (!piece && file && !rank)
        out->piece = PAWN;
    if (wing && (!piece || !piece->is_word || file || rank))
        return false;
    if (wing && out->piece == PAWN) /* "king's pawn" */
        out->from = file_squares(wing->value == KINGSIDE ? 4 : 3);
    else if (wing) /* "king's knight", while it is still at home */
        out->from = (wing->value == KINGSIDE ? KINGSIDE_HOMES : KINGSIDE_HOMES >> 5);
    return row->start == row->end && (piece || (!has_filler && (file || !rank))) &&
           (!has_on || (file && (rank || piece)));
}

/* Read from the end, where the destination is. */
static bool parse_move(struct row row, struct saying *out)
{
    struct pattern *pattern = &out->pattern;
    take_first(&row, SIGN_MOVE);
    out->en_passant = take_last(&row, SIGN_EN_PASSANT) || take_first(&row, SIGN_EN_PASSANT);
    if (out->en_passant)
        take_first(&row, SIGN_ON);
    take_promotion(&row, out);
    if (!take_capture_ending(&row, out))
        return false;
    const struct sign *rank = take_last(&row, SIGN_RANK), *file = take_last(&row, FILE_ROLE);
    if (rank && !file)
        return false;
    pattern->to = squares_named(file, rank);
    take_link(&row, out);
    bool has_origin = row.start < row.end;
    if (!take_origin(&row, pattern))
        return false;
    out->names_square = rank || count_squares(pattern->from) == 1;

    if (!file) /* "knight takes pawn", "en passant" */
        return out->en_passant || (out->captures && (has_origin || out->victim != NO_PIECE));
    if (!has_origin && !out->captures && !out->en_passant) { /* "e4" is a pawn's step */
        pattern->piece = PAWN;
        pattern->from = squares_named(file, NULL);
        return rank;
    }
    bool is_from_one_file = pattern->piece == PAWN &&
                            pattern->from == file_squares(file_of(first_square(pattern->from)));
    int files_apart = abs(file_of(first_square(pattern->from)) - file->value);
    if (!rank) /* "ed", "exd" */
        return is_from_one_file && files_apart == 1 && (out->captures = true);
    /* "bb5" is no pawn move, but "b pawn to b5" is. */
    return !is_from_one_file || files_apart == 1 || row.items[row.end - 1].pieces || out->captures;
}

static void try_meanings(struct row *row, int index, const struct saying *blank,
                         struct sayings *out)
{
    if (index == row->end) {
        struct saying saying = *blank;
        if (parse_move(*row, &saying))
            add(out, &saying);
        return;
    }
    struct sign *sign = &row->items[index], whole = *sign;
    if (whole.kind != SIGN_LETTER) {
        try_meanings(row, index + 1, blank, out);
        return;
    }
    struct saying marked = *blank;
    bool is_in_doubt = index == row->start && whole.pieces && whole.value >= 0;
    for (unsigned left = whole.pieces; left; left &= left - 1) {
        sign->pieces = left & -left;
        marked.doubt = is_in_doubt ? DOUBT_AS_PIECE : blank->doubt;
        try_meanings(row, index + 1, &marked, out);
    }
    if (whole.value >= 0) {
        sign->pieces = 0;
        marked.doubt = is_in_doubt ? DOUBT_AS_FILE : blank->doubt;
        try_meanings(row, index + 1, &marked, out);
    }
    *sign = whole;
}

void typed_parse(const struct signs *signs, struct sayings *out)
{
    enum { MOST_LETTERS = 6 }; /* more than any move has; it bounds the meanings to try */
    struct row row = {0};
    int letters = 0;
    int with = signs->count; /* "take d5 with the pawn" is turned round */
    for (int i = 0; i < signs->count; i++) {
        with = signs->items[i].kind == SIGN_WITH && i > 0 && i + 1 < signs->count ? i : with;
        letters += signs->items[i].kind == SIGN_LETTER;
    }
    for (int i = with + 1; i < signs->count; i++)
        row.items[row.end++] = signs->items[i];
    for (int i = 0; i < with; i++)
        row.items[row.end++] = signs->items[i];
    struct saying blank = blank_saying(&row), castling = blank, promotion = blank;
    out->count = 0;
    out->starts_with_capital = row.start < row.end && row.items[row.start].is_capital;
    if (parse_castling(row, &castling))
        add(out, &castling);
    else if (parse_bare_promotion(row, &promotion))
        add(out, &promotion);
    else if (letters <= MOST_LETTERS)
        try_meanings(&row, row.start, &blank, out);
}

bool saying_suits_capture(const struct saying *saying, const struct position *pos, struct move move)
{
    enum piece taken = move_captures(pos, move);
    return (!saying->captures || taken != NO_PIECE) &&
           (saying->victim == NO_PIECE || saying->victim == taken) &&
           (!saying->en_passant || move_kind(move) == MOVE_EN_PASSANT);
}
