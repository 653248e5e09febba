#include "rules/fen.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_COUNTER_DIGITS = 5 };

static const char castling_letters[] = "KQkq"; /* in the order of castling_right's bits */

struct field {
    const char *text;
    size_t length; /* 0 past the last field */
};

static struct field next_field(const char **cursor)
{
    const char *start = *cursor + strspn(*cursor, " \t\r\n");
    size_t length = strcspn(start, " \t\r\n");
    *cursor = start + length;
    return (struct field){start, length};
}

static bool is_blank(struct field field)
{
    return field.length == 0 || (field.length == 1 && field.text[0] == '-');
}

static enum fen_error read_placement(struct field field, struct position *pos)
{
    int file = 0, rank = 7;
    if (!memchr(field.text, '/', field.length))
        return FEN_BAD_SHAPE;
    for (size_t i = 0; i < field.length; i++) {
        int symbol = (unsigned char)field.text[i];
        enum piece piece = piece_from_letter(toupper(symbol));
        if (symbol == '/') {
            if (file != 8 || rank-- == 0)
                return FEN_BAD_SHAPE;
            file = 0;
        } else if (symbol != '0' && isdigit(symbol)) {
            file += symbol - '0';
        } else if (piece == NO_PIECE) {
            return FEN_BAD_PIECE;
        } else if (file++ < 8) {
            position_put(pos, isupper(symbol) ? WHITE : BLACK, piece, square_at(file - 1, rank));
        }
        if (file > 8)
            return FEN_BAD_SHAPE;
    }
    return file == 8 && rank == 0 ? FEN_OK : FEN_BAD_SHAPE;
}

static bool read_castling(struct field field, unsigned *rights)
{
    for (size_t i = 0; !is_blank(field) && i < field.length; i++) {
        const char *letter = strchr(castling_letters, field.text[i]);
        unsigned right = letter ? 1U << (letter - castling_letters) : 0;
        if (!right || *rights & right)
            return false;
        *rights |= right;
    }
    return true;
}

static bool read_counter(struct field field, int *value)
{
    if (field.length > MAX_COUNTER_DIGITS || strspn(field.text, "0123456789") != field.length)
        return false;
    *value = 0;
    for (size_t i = 0; i < field.length; i++)
        *value = *value * 10 + field.text[i] - '0';
    return true;
}

static enum fen_error read_fields(const char *text, struct position *pos)
{
    enum fen_error error = read_placement(next_field(&text), pos);
    if (error != FEN_OK)
        return error;

    struct field turn = next_field(&text);
    if (turn.length != 1 || !strchr("wbWB", turn.text[0]))
        return FEN_BAD_TURN;
    pos->turn = strchr("wW", turn.text[0]) ? WHITE : BLACK;

    if (!read_castling(next_field(&text), &pos->castling))
        return FEN_BAD_CASTLING;

    struct field skipped = next_field(&text);
    if (!is_blank(skipped)) {
        pos->en_passant = skipped.length == 2 ? square_read(skipped.text) : NO_SQUARE;
        if (pos->en_passant == NO_SQUARE)
            return FEN_BAD_EN_PASSANT;
    }

    if (!read_counter(next_field(&text), &pos->quiet_plies) ||
        !read_counter(next_field(&text), &pos->move_number))
        return FEN_BAD_COUNTERS;
    if (pos->move_number == 0) /* left off, or from a program that counts from 0 */
        pos->move_number = 1;
    return next_field(&text).length == 0 ? FEN_OK : FEN_TRAILING_TEXT;
}

/* Each piece beyond the starting set must once have been one of the eight pawns. */
static bool has_too_many_pieces(const struct position *pos, enum colour colour)
{
    static const int at_start[PIECE_KINDS] = {[KNIGHT] = 2, [BISHOP] = 2, [ROOK] = 2, [QUEEN] = 1};
    int pawns_used = 0;
    for (enum piece piece = PAWN; piece < KING; piece++) {
        int extra = count_squares(pieces_of(pos, colour, piece)) - at_start[piece];
        pawns_used += extra > 0 ? extra : 0;
    }
    return pawns_used > 8;
}

static bool castling_is_possible(const struct position *pos, enum colour colour, enum wing wing)
{
    struct castling_squares squares = castling_squares(colour, wing);
    return !(pos->castling & castling_right(colour, wing)) ||
           (has_square(pieces_of(pos, colour, KING), squares.king_from) &&
            has_square(pieces_of(pos, colour, ROOK), squares.rook_from));
}

static bool en_passant_is_possible(const struct position *pos)
{
    int skipped = pos->en_passant, step = forward(pos->turn);
    return skipped == NO_SQUARE ||
           (rank_of(skipped) == relative_rank(pos->turn, 5) &&
            has_square(pieces_of(pos, opposite(pos->turn), PAWN), skipped - step) &&
            piece_on(pos, skipped) == NO_PIECE && piece_on(pos, skipped + step) == NO_PIECE);
}

/* A double check needs a piece that was uncovered, so one that slides, and on another line. */
static bool check_is_possible(const struct position *pos)
{
    bitboard checkers = position_checkers(pos);
    if (count_squares(checkers) != 2)
        return !several_squares(checkers);
    bitboard line = line_through(first_square(checkers), first_square(checkers & (checkers - 1)));
    return checkers & ~(pos->by_piece[PAWN] | pos->by_piece[KNIGHT]) &&
           !has_square(line, king_square(pos, pos->turn));
}

static enum fen_error validate(const struct position *pos)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        if (count_squares(pieces_of(pos, colour, KING)) != 1)
            return FEN_KING_COUNT;
        if (has_too_many_pieces(pos, colour))
            return FEN_TOO_MANY_PIECES;
        if (!castling_is_possible(pos, colour, KINGSIDE) ||
            !castling_is_possible(pos, colour, QUEENSIDE))
            return FEN_IMPOSSIBLE_CASTLING;
    }
    if (pos->by_piece[PAWN] & (rank_squares(0) | rank_squares(7)))
        return FEN_PAWN_ON_END_RANK;
    if (attackers_of(pos, king_square(pos, opposite(pos->turn)), pos->turn, occupied_squares(pos)))
        return FEN_WAITING_SIDE_IN_CHECK;
    if (!check_is_possible(pos))
        return FEN_IMPOSSIBLE_CHECK;
    return en_passant_is_possible(pos) ? FEN_OK : FEN_IMPOSSIBLE_EN_PASSANT;
}

enum fen_error fen_read(const char *text, struct position *out)
{
    struct position pos = position_empty();
    enum fen_error error = read_fields(text, &pos);
    if (error == FEN_OK)
        error = validate(&pos);
    if (error != FEN_OK)
        return error;
    if (pos.en_passant != NO_SQUARE &&
        !(pawn_attacks(opposite(pos.turn), pos.en_passant) & pieces_of(&pos, pos.turn, PAWN)))
        pos.en_passant = NO_SQUARE;
    position_rehash(&pos);
    *out = pos;
    return FEN_OK;
}

const char *fen_error_text(enum fen_error error)
{
    static const char *const texts[] = {
        [FEN_OK] = "nothing is wrong",
        [FEN_BAD_SHAPE] = "the board must be 8 ranks of 8 squares, with / between the ranks",
        [FEN_BAD_PIECE] = "the board may hold only the letters KQRBNP, kqrbnp and the digits 1-8",
        [FEN_BAD_TURN] = "the board must be followed by w or b, the side to move",
        [FEN_BAD_CASTLING] = "the castling field must be - or some of KQkq",
        [FEN_BAD_EN_PASSANT] = "the en passant field must be - or a square",
        [FEN_BAD_COUNTERS] = "the move counters must be whole numbers from 0 to 99999",
        [FEN_TRAILING_TEXT] = "there is more text after the six fields",
        [FEN_KING_COUNT] = "each side must have exactly one king",
        [FEN_PAWN_ON_END_RANK] = "a pawn stands on the first or last rank",
        [FEN_TOO_MANY_PIECES] = "one side has more pawns and promoted pieces than its eight pawns "
                                "allow",
        [FEN_WAITING_SIDE_IN_CHECK] = "the side that is not to move is in check",
        [FEN_IMPOSSIBLE_CHECK] = "no single move could have given all the checks on the king",
        [FEN_IMPOSSIBLE_CASTLING] = "a castling right names a king or rook that is not on its "
                                    "starting square",
        [FEN_IMPOSSIBLE_EN_PASSANT] = "no pawn can just have passed the en passant square",
    };
    return texts[error];
}

static char *write_rank(const struct position *pos, int rank, char *end)
{
    for (int file = 0; file < 8; file++) {
        int square = square_at(file, rank);
        char letter = piece_letter(piece_on(pos, square));
        if (piece_on(pos, square) != NO_PIECE)
            *end++ = colour_on(pos, square) == WHITE ? letter : (char)tolower(letter);
        else if (file > 0 && piece_on(pos, square - 1) == NO_PIECE)
            end[-1]++;
        else
            *end++ = '1';
    }
    return end;
}

static int capped(int counter)
{
    return counter < FEN_MAX_COUNTER ? counter : FEN_MAX_COUNTER;
}

static const char *write_fields(const struct position *pos, bool names_en_passant,
                                char out[FEN_SIZE])
{
    char *end = out;
    for (int rank = 7; rank >= 0; rank--) {
        end = write_rank(pos, rank, end);
        *end++ = rank > 0 ? '/' : ' ';
    }
    *end++ = pos->turn == WHITE ? 'w' : 'b';
    *end++ = ' ';
    for (int bit = 0; bit < 4; bit++)
        if (pos->castling >> bit & 1)
            *end++ = castling_letters[bit];
    if (!pos->castling)
        *end++ = '-';
    snprintf(end, FEN_SIZE - (size_t)(end - out), " %s %d %d",
             names_en_passant ? square_name(pos->en_passant) : "-", capped(pos->quiet_plies),
             capped(pos->move_number));
    return out;
}

const char *fen_write(const struct position *pos, char out[FEN_SIZE])
{
    return write_fields(pos, position_can_take_en_passant(pos), out);
}

const char *fen_write_whole(const struct position *pos, char out[FEN_SIZE])
{
    return write_fields(pos, pos->en_passant != NO_SQUARE, out);
}
