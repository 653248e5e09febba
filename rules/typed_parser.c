#include "rules/typed_parser.h"

#include <stdlib.h>
#include <utf8proc.h>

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

/* "O-O", "000". */
static bool parse_castling(struct row row, struct saying *out)
{
    int zeros = 0;
    for (int i = row.start; i < row.end; i++) {
        if (is(&row, i, SIGN_ZERO))
            zeros++;
        else if (zeros > 0 && is(&row, i, SIGN_TO))
            out->is_order = true;
        else
            return false;
    }
    out->pattern.wings = 1U << (zeros == 2 ? KINGSIDE : QUEENSIDE);
    return zeros == 2 || zeros == 3;
}

/* "=Q". Without its mark, it must follow a square on an end rank. */
static void take_promotion(struct row *row, struct saying *out)
{
    struct row rest = *row;
    const struct sign *piece = take_last(&rest, PIECE_ROLE);
    if (!piece) {
        take_last(row, SIGN_BECOMES);
        return;
    }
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

/* "xN", "x", "-". */
static void take_link(struct row *row, struct saying *out)
{
    struct row rest = *row;
    const struct sign *victim = take_last(&rest, PIECE_ROLE);
    /* "xP" alone is a smiley. */
    if (take_last(&rest, SIGN_TAKES) && (!victim || victim->is_figurine || rest.start < rest.end)) {
        out->captures = true;
        out->victim = piece_of(victim);
        *row = rest;
    }
    while (row->end - row->start > 1 && (take_last(row, SIGN_TO) || take_last(row, SIGN_BECOMES))) {
    }
}

/* "Nb", "e2". False if anything is left over. */
static bool take_origin(struct row *row, struct pattern *out)
{
    const struct sign *piece = take_first(row, PIECE_ROLE);
    const struct sign *file = take_first(row, FILE_ROLE), *rank = take_first(row, SIGN_RANK);
    out->piece = !piece && file && !rank ? PAWN : piece_of(piece);
    out->from = squares_named(file, rank);
    return row->start == row->end && (piece || file || !rank);
}

/* Read from the end, where the destination is. */
static bool parse_move(struct row row, struct saying *out)
{
    struct pattern *pattern = &out->pattern;
    out->en_passant = take_last(&row, SIGN_EN_PASSANT) || take_first(&row, SIGN_EN_PASSANT);
    take_promotion(&row, out);
    out->captures = take_last(&row, SIGN_TAKES); /* "ed5:", as in older books */
    const struct sign *rank = take_last(&row, SIGN_RANK), *file = take_last(&row, FILE_ROLE);
    if (!file && (rank || out->captures))
        return false;
    pattern->to = squares_named(file, rank);
    take_link(&row, out);
    bool has_origin = row.start < row.end, has_piece = is(&row, row.start, PIECE_ROLE);
    if (!take_origin(&row, pattern))
        return false;
    out->is_order = rank || count_squares(pattern->from) == 1;

    if (!file) /* "NxP", "e.p." */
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
    /* "bb5" is no pawn move, but "Pbb5" is. */
    return !is_from_one_file || files_apart == 1 || has_piece || out->captures;
}

static void try_meanings(struct row *row, int index, const struct saying *blank,
                         struct sayings *out)
{
    if (index == row->end) {
        struct saying saying = *blank;
        if (parse_move(*row, &saying))
            sayings_add(out, &saying);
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

void typed_parse(struct span span, struct dialect dialect, struct sayings *out)
{
    enum { MOST_LETTERS = 6 }; /* more than any move has; it bounds the meanings to try */
    struct signs signs;
    struct row row = {0};
    int letters = 0;
    *out = (struct sayings){0};
    if (!typed_lex(span, dialect, &signs))
        return;
    for (; row.end < signs.count; row.end++) {
        row.items[row.end] = signs.items[row.end];
        letters += signs.items[row.end].kind == SIGN_LETTER;
    }
    struct saying blank = saying_any(), castling = blank;
    out->starts_with_capital = row.items[0].is_capital;
    if (parse_castling(row, &castling))
        sayings_add(out, &castling);
    else if (letters <= MOST_LETTERS)
        try_meanings(&row, row.start, &blank, out);

    uint8_t *bare = (uint8_t *)out->bare, *limit = bare + sizeof out->bare - 5;
    for (span = typed_trim(span); out->count && span.start < span.end && bare < limit; span.start++)
        bare += utf8proc_encode_char(span.text->characters[span.start], bare);
}
