/* rules/bitboard.h - sets of squares, one bit each, and the squares that pieces attack.
 * The tables fill themselves before main and never change afterwards.
 *     FOR_EACH_SQUARE(to, rook_attacks(from, occupied)) puts(square_name(to)); */
#ifndef RULES_BITBOARD_H
#define RULES_BITBOARD_H

#include "rules/types.h"

typedef uint64_t bitboard;

#define ALL_SQUARES UINT64_MAX
#define LIGHT_SQUARES UINT64_C(0x55aa55aa55aa55aa)

static inline bitboard square_bit(int square)
{
    return UINT64_C(1) << (square & 63);
}

static inline bitboard file_squares(int file)
{
    return UINT64_C(0x0101010101010101) << file;
}

static inline bitboard rank_squares(int rank)
{
    return UINT64_C(0xff) << 8 * rank;
}

static inline bool has_square(bitboard set, int square)
{
    return (set & square_bit(square)) != 0;
}

static inline int count_squares(bitboard set)
{
    return __builtin_popcountll(set);
}

static inline bool several_squares(bitboard set)
{
    return (set & (set - 1)) != 0;
}

/* The lowest square of a set that is not empty. */
static inline int first_square(bitboard set)
{
    return __builtin_ctzll(set);
}

/* Declares `square` and runs the next statement for each member of `set`; `break` does not work. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `square` is a name being declared */
#define FOR_EACH_SQUARE(square, set)                                                               \
    for (bitboard square##_left = (set); square##_left; square##_left &= square##_left - 1)        \
        for (int square = first_square(square##_left), square##_once = 1; square##_once;           \
             square##_once = 0)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Every square moved one rank towards the opponent of `colour`. */
static inline bitboard shift_forward(enum colour colour, bitboard set)
{
    return colour == WHITE ? set << 8 : set >> 8;
}

/* Every square moved one file towards a; those on the edge fall off. */
static inline bitboard shift_west(bitboard set)
{
    return (set & ~file_squares(0)) >> 1;
}

static inline bitboard shift_east(bitboard set)
{
    return (set & ~file_squares(7)) << 1;
}

struct slider_table {
    bitboard blockers; /* the squares whose contents can shorten a ray */
    uint64_t magic;
    const bitboard *attacks;
    int shift;
};

/* Public only so that the functions below can be inlined. */
extern struct attack_tables {
    bitboard pawn[2][64], knight[64], king[64];
    struct slider_table bishop[64], rook[64];
    bitboard between[64][64], line[64][64];
    uint8_t steps[64][64];
} attack_tables;

static inline bitboard pawn_attacks(enum colour colour, int square)
{
    return attack_tables.pawn[colour][square];
}

static inline bitboard knight_attacks(int square)
{
    return attack_tables.knight[square];
}

static inline bitboard king_attacks(int square)
{
    return attack_tables.king[square];
}

static inline bitboard slider_attacks(const struct slider_table *table, bitboard occupied)
{
    return table->attacks[(occupied & table->blockers) * table->magic >> table->shift];
}

/* A ray includes the first occupied square that it meets, whoever stands there. */
static inline bitboard bishop_attacks(int square, bitboard occupied)
{
    return slider_attacks(&attack_tables.bishop[square], occupied);
}

static inline bitboard rook_attacks(int square, bitboard occupied)
{
    return slider_attacks(&attack_tables.rook[square], occupied);
}

/* For any piece but a pawn, whose attacks depend on its colour. */
static inline bitboard piece_attacks(enum piece piece, int square, bitboard occupied)
{
    switch (piece) {
    case KNIGHT:
        return knight_attacks(square);
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    case KING:
        return king_attacks(square);
    default:
        return 0;
    }
}

/* The squares strictly between two on one rank, file or diagonal; empty for any other pair. */
static inline bitboard squares_between(int a, int b)
{
    return attack_tables.between[a][b];
}

/* The whole rank, file or diagonal through two squares; empty if there is none. */
static inline bitboard line_through(int a, int b)
{
    return attack_tables.line[a][b];
}

/* The moves that a king needs on an empty board. */
static inline int king_steps(int a, int b)
{
    return attack_tables.steps[a][b];
}

#endif
