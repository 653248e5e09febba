/* rules/types.h - colours, pieces, squares and moves.
 * A square is an int from 0 (a1) through 7 (h1) to 63 (h8); files and ranks count from 0. */
#ifndef RULES_TYPES_H
#define RULES_TYPES_H

#include <stdbool.h>
#include <stdint.h>

enum colour { WHITE, BLACK };
enum piece { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_PIECE };
enum { PIECE_KINDS = NO_PIECE, NO_SQUARE = -1 };

static inline enum colour opposite(enum colour colour)
{
    return colour == WHITE ? BLACK : WHITE;
}

/* The English capital, 'P' for a pawn. */
static inline char piece_letter(enum piece piece)
{
    return "PNBRQK?"[piece];
}

/* The reverse of piece_letter; NO_PIECE for any other character. */
static inline enum piece piece_from_letter(int letter)
{
    enum piece piece = PAWN;
    while (piece != NO_PIECE && piece_letter(piece) != letter)
        piece++;
    return piece;
}

static inline int square_at(int file, int rank)
{
    return rank * 8 + file;
}

static inline int file_of(int square)
{
    return square & 7;
}

static inline int rank_of(int square)
{
    return square >> 3;
}

/* A rank as `colour` counts it: 0 is that side's home rank. */
static inline int relative_rank(enum colour colour, int rank)
{
    return colour == WHITE ? rank : 7 - rank;
}

/* What to add to a square to go one rank towards the opponent. */
static inline int forward(enum colour colour)
{
    return colour == WHITE ? 8 : -8;
}

/* Reads the two characters of "e4"; NO_SQUARE for anything else. */
static inline int square_read(const char *text)
{
    if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return NO_SQUARE;
    return square_at(text[0] - 'a', text[1] - '1');
}

/* "e4", as a constant string. */
const char *square_name(int square);

/* Castling is the king's move of two squares. */
enum move_kind { MOVE_PLAIN, MOVE_CASTLING, MOVE_EN_PASSANT, MOVE_PROMOTION };

struct move {
    uint16_t bits; /* from, to, kind, promoted piece: 6, 6, 2 and 2 bits from the lowest */
};

#define NO_MOVE ((struct move){0})

static inline struct move move_make(int from, int to, enum move_kind kind)
{
    return (struct move){(uint16_t)(from | to << 6 | (int)kind << 12)};
}

static inline struct move move_make_promotion(int from, int to, enum piece piece)
{
    return (struct move){
        (uint16_t)(from | to << 6 | MOVE_PROMOTION << 12 | ((int)piece - KNIGHT) << 14)};
}

static inline int move_from(struct move move)
{
    return move.bits & 63;
}

static inline int move_to(struct move move)
{
    return move.bits >> 6 & 63;
}

static inline enum move_kind move_kind(struct move move)
{
    return (enum move_kind)(move.bits >> 12 & 3);
}

/* NO_PIECE unless the move promotes. */
static inline enum piece move_promotion(struct move move)
{
    return move_kind(move) == MOVE_PROMOTION ? (enum piece)(KNIGHT + (move.bits >> 14)) : NO_PIECE;
}

static inline bool move_equal(struct move a, struct move b)
{
    return a.bits == b.bits;
}

static inline bool move_is_none(struct move move)
{
    return move.bits == 0;
}

#endif
