#include "rules/saying.h"

#include <stdlib.h>

/* A row of signs in which each letter has been given one meaning. */
struct row {
    struct sign items[MAX_SIGNS];
    int start, end;
};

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

static bool parse_zeros(struct row row, struct saying *out)
{
    int zeros = 0, dashes = 0;
    while (take_first(&row, SIGN_ZERO)) {
        zeros++;
        while (row.start + 1 < row.end && take_first(&row, SIGN_TO))
            dashes++;
    }
    out->pattern.wings = 1U << (zeros == 2 ? KINGSIDE : QUEENSIDE);
    out->names_square = dashes > 0;
    return row.start == row.end && (zeros == 2 || zeros == 3);
}

/* "castle", "long castle", "castle on the king's side". */
static bool parse_castle_words(struct row row, struct saying *out)
{
    int castles = 0;
    unsigned wings = 0;
    for (const struct sign *sign = row.items + row.start; sign < row.items + row.end; sign++) {
        if (sign->kind == SIGN_CASTLE)
            castles++;
        else if (sign->kind == SIGN_WING)
            wings |= 1U << sign->value;
        else if (sign->is_word && (sign->pieces == 1U << KING || sign->pieces == 1U << QUEEN))
            wings |= 1U << (sign->pieces == 1U << KING ? KINGSIDE : QUEENSIDE);
        else if (sign->kind != SIGN_SIDE && sign->kind != SIGN_ON && sign->kind != SIGN_TO &&
                 sign->kind != SIGN_FILLER)
            return false;
    }
    /* In "king castles" the king is who does it, not where. */
    bool king_is_subject = row.end - row.start == 2 && row.items[row.start].pieces == 1U << KING;
    out->pattern.wings = wings && !king_is_subject ? wings : 1U << KINGSIDE | 1U << QUEENSIDE;
    return castles == 1;
}

/* "=Q", "queen", "promotes to a queen". Without its mark, it must follow a square on an end rank.
 */
static void take_promotion(struct row *row, struct saying *out)
{
    struct row rest = *row;
    const struct sign *piece = take_last(&rest, PIECE_ROLE);
    if (!piece)
        return;
    if (piece->is_word && is(&rest, rest.end - 1, FILE_ROLE) &&
        rest.items[rest.end - 1].value == 0 &&
        (is(&rest, rest.end - 2, SIGN_TO) || is(&rest, rest.end - 2, SIGN_BECOMES)))
        rest.end--; /* the article */
    take_last(&rest, SIGN_TO);
    bool is_marked = take_last(&rest, SIGN_BECOMES);
    if (!is_marked &&
        !(is(&rest, rest.end - 1, SIGN_RANK) && rest.items[rest.end - 1].value % 7 == 0))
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
    enum piece victim = piece_of(take_last(&rest, PIECE_ROLE));
    if (victim != NO_PIECE) {
        take_last(&rest, SIGN_COLOUR);
        take_last(&rest, SIGN_FILLER);
    }
    out->captures = take_last(&rest, SIGN_TAKES);
    if (out->captures) {
        out->victim = victim;
        *row = rest;
    }
    while (row->end - row->start > 1 && take_last(row, SIGN_TO)) {
    }
}

/* "Nb", "knight on g1", "the e pawn", "e2". False if anything is left over. */
static bool take_origin(struct row *row, struct pattern *out)
{
    bool has_filler = take_first(row, SIGN_FILLER);
    const struct sign *piece = take_first(row, PIECE_ROLE);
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
    return row->start == row->end && (piece || (!has_filler && (file || !rank))) &&
           (!has_on || (file && (rank || piece)));
}

/* Read from the end, where the destination is. */
static bool parse_move(struct row row, struct saying *out)
{
    struct pattern *pattern = &out->pattern;
    take_first(&row, SIGN_MOVE);
    out->en_passant = take_last(&row, SIGN_EN_PASSANT);
    take_promotion(&row, out);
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
    if (whole.kind == SIGN_CASTLE) /* with a square, it is a child's name for the rook */
        *sign =
            (struct sign){.kind = SIGN_LETTER, .value = -1, .pieces = 1U << ROOK, .is_word = true};
    if (whole.kind != SIGN_LETTER) {
        try_meanings(row, index + 1, blank, out);
        *sign = whole;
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

void sayings_parse(const struct signs *signs, struct sayings *out)
{
    enum { MOST_LETTERS = 6 }; /* more than any move has; it bounds the meanings to try */
    struct row row = {.end = signs->count};
    int letters = 0;
    for (int i = 0; i < signs->count; i++) {
        row.items[i] = signs->items[i];
        letters += signs->items[i].kind == SIGN_LETTER;
    }
    struct saying blank = blank_saying(&row), castling = blank;
    out->count = 0;
    out->starts_with_capital = row.start < row.end && row.items[row.start].is_capital;
    if (parse_zeros(row, &castling) || (castling = blank, parse_castle_words(row, &castling)))
        add(out, &castling);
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
