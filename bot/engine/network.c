#include "bot/engine/network.h"

#include "rules/cpu.h"

/* A theme loses these bits before it is squared, so that the square fits 16. */
enum { SPARE_BITS = 3, FULL_SQUARE = (FULL_THEME >> SPARE_BITS) * (FULL_THEME >> SPARE_BITS) };

SPECIALISED void add_row(int16_t *restrict themes, int row, int sign)
{
#pragma GCC unroll 8
    for (int i = 0; i < THEMES; i++)
        themes[i] = (int16_t)(themes[i] + sign * network.by_man[row][i]);
}

SPECIALISED void add_men(struct themed_position *known, const struct position *pos, bitboard men,
                         const int views[2], int sign)
{
    FOR_EACH_SQUARE(square, men) {
        add_row(known->themes[WHITE], row_of_man(pos, square, WHITE, views[WHITE]), sign);
        add_row(known->themes[BLACK], row_of_man(pos, square, BLACK, views[BLACK]), sign);
    }
}

SPECIALISED const struct themed_position *find_themes(const struct position *pos,
                                                      struct network_cache *cache)
{
    const int views[2] = {view_of(pos, WHITE), view_of(pos, BLACK)};
    struct themed_position *known = &cache->by_wings[views[WHITE] & 1][views[BLACK] & 1];
    bitboard changed = pos->by_colour[WHITE] ^ known->pos.by_colour[WHITE];
    for (int piece = PAWN; piece <= KING; piece++)
        changed |= pos->by_piece[piece] ^ known->pos.by_piece[piece];
    add_men(known, &known->pos, changed & occupied_squares(&known->pos), views, -1);
    add_men(known, pos, changed & occupied_squares(pos), views, 1);
    known->pos = *pos;
    return known;
}

/* Every step is narrowed to 16 bits, so that the compiler works on a register's worth at once. */
SPECIALISED int16_t squared(int16_t theme)
{
    theme = (int16_t)(theme + (1 << SPARE_BITS) / 2);
    theme = (int16_t)(theme < 0 ? 0 : theme);
    theme = (int16_t)(theme > FULL_THEME ? FULL_THEME : theme);
    theme = (int16_t)(theme >> SPARE_BITS);
    return (int16_t)(theme * theme);
}

SPECIALISED int worth_of(const int16_t *squares, const int16_t *worths)
{
    int sum = 0;
    for (int i = 0; i < 2 * THEMES; i++)
        sum += squares[i] * worths[i];
    return sum / FULL_SQUARE;
}

SPECIALISED void square_themes(const int16_t *restrict men, const stirs *stirred,
                               int16_t *restrict out)
{
    for (int i = 0; i < STIRRED_THEMES; i++)
        out[i] = squared((int16_t)(network.at_start[i] + men[i] + (*stirred)[i]));
    for (int i = STIRRED_THEMES; i < THEMES; i++)
        out[i] = squared((int16_t)(network.at_start[i] + men[i]));
}

SPECIALISED tapered lead(const struct position *pos, const stirs stirred[2],
                         struct network_cache *cache)
{
    const struct themed_position *known = find_themes(pos, cache);
    enum colour us = pos->turn, them = opposite(us);
    _Alignas(32) int16_t squares[2 * THEMES];
    square_themes(known->themes[us], &stirred[us], squares);
    square_themes(known->themes[them], &stirred[them], squares + THEMES);
    return TAPER(worth_of(squares, network.middle_worths), worth_of(squares, network.end_worths));
}

WITH_BIT_INSTRUCTIONS static tapered
lead_quickly(const struct position *pos, const stirs stirred[2], struct network_cache *cache)
{
    return lead(pos, stirred, cache);
}

tapered network_lead(const struct position *pos, const stirs stirred[2],
                     struct network_cache *cache)
{
    return cpu_has_bit_instructions ? lead_quickly(pos, stirred, cache) : lead(pos, stirred, cache);
}
