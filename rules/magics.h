/* rules/magics.h - the multipliers behind the slider tables of rules/bitboard.c, by square. */
#ifndef RULES_MAGICS_H
#define RULES_MAGICS_H

#include <stdint.h>

extern const uint64_t bishop_magics[64];
extern const uint64_t rook_magics[64];

#endif
