#include "rules/bitboard.h"

#include "rules/magics.h"

#include <stdlib.h>

struct attack_tables attack_tables;

struct step {
    int file, rank;
};

static const struct step diagonal_steps[4] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const struct step straight_steps[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const struct step knight_steps[2][4] = {{{1, 2}, {2, 1}, {2, -1}, {1, -2}},
                                               {{-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}}};

/* Follows each step to the edge or the first occupied square. On a full board that is one step. */
static bitboard walk(int from, const struct step steps[4], bitboard occupied)
{
    bitboard reached = 0;
    for (int i = 0; i < 4; i++) {
        int file = file_of(from) + steps[i].file;
        int rank = rank_of(from) + steps[i].rank;
        while (file >= 0 && file < 8 && rank >= 0 && rank < 8) {
            reached |= square_bit(square_at(file, rank));
            if (has_square(occupied, square_at(file, rank)))
                break;
            file += steps[i].file;
            rank += steps[i].rank;
        }
    }
    return reached;
}

static void fill_sliders(struct slider_table tables[64], const struct step steps[4],
                         const uint64_t magics[64], bitboard *slots)
{
    for (int square = 0; square < 64; square++) {
        bitboard far_edges =
            ((rank_squares(0) | rank_squares(7)) & ~rank_squares(rank_of(square))) |
            ((file_squares(0) | file_squares(7)) & ~file_squares(file_of(square)));
        bitboard blockers = walk(square, steps, 0) & ~far_edges;
        int bits = count_squares(blockers);
        tables[square] = (struct slider_table){blockers, magics[square], slots, 64 - bits};
        bitboard subset = 0;
        do {
            slots[subset * magics[square] >> (64 - bits)] = walk(square, steps, subset);
            subset = (subset - blockers) & blockers;
        } while (subset);
        slots += 1 << bits;
    }
}

static void fill_lines(int a, enum piece slider)
{
    FOR_EACH_SQUARE(b, piece_attacks(slider, a, 0)) {
        attack_tables.between[a][b] =
            piece_attacks(slider, a, square_bit(b)) & piece_attacks(slider, b, square_bit(a));
        attack_tables.line[a][b] = (piece_attacks(slider, a, 0) & piece_attacks(slider, b, 0)) |
                                   square_bit(a) | square_bit(b);
    }
}

/* The priority puts this before any constructor that uses the tables. */
__attribute__((constructor(101))) static void fill_attack_tables(void)
{
    static bitboard bishop_slots[5248], rook_slots[102400];
    fill_sliders(attack_tables.bishop, diagonal_steps, bishop_magics, bishop_slots);
    fill_sliders(attack_tables.rook, straight_steps, rook_magics, rook_slots);
    for (int square = 0; square < 64; square++) {
        bitboard beside = shift_west(square_bit(square)) | shift_east(square_bit(square));
        attack_tables.pawn[WHITE][square] = shift_forward(WHITE, beside);
        attack_tables.pawn[BLACK][square] = shift_forward(BLACK, beside);
        attack_tables.knight[square] =
            walk(square, knight_steps[0], ALL_SQUARES) | walk(square, knight_steps[1], ALL_SQUARES);
        attack_tables.king[square] =
            walk(square, diagonal_steps, ALL_SQUARES) | walk(square, straight_steps, ALL_SQUARES);
        fill_lines(square, BISHOP);
        fill_lines(square, ROOK);
        for (int other = 0; other < 64; other++) {
            int files = abs(file_of(square) - file_of(other));
            int ranks = abs(rank_of(square) - rank_of(other));
            attack_tables.steps[square][other] = (uint8_t)(files > ranks ? files : ranks);
        }
    }
}
