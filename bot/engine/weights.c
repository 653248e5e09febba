#include "bot/engine/weights.h"

/* Set from chess principles, not fitted to games. */
/* clang-format off */
const struct tapered default_weights[WEIGHT_COUNT] = {
    [W_MATERIAL] = {82, 108}, {340, 335}, {355, 355}, {475, 590}, {1020, 1090},

    [W_FILE + 4 * PAWN]   = {-8, 2},    {-2, 2},   {0, 0},   {4, -2},
    [W_FILE + 4 * KNIGHT] = {-22, -20}, {-6, -6},  {4, 4},   {9, 10},
    [W_FILE + 4 * BISHOP] = {-8, -8},   {4, -2},   {1, 2},   {2, 5},
    [W_FILE + 4 * ROOK]   = {-5, -1},   {-4, 0},   {3, 1},   {8, 0},
    [W_FILE + 4 * QUEEN]  = {-4, -12},  {-2, -4},  {1, 4},   {2, 9},
    [W_FILE + 4 * KING]   = {16, -26},  {32, -4},  {-2, 8},  {-18, 12},

    [W_RANK + 8 * PAWN] =
        {0, 0},     {-3, 0},   {-1, -3},  {1, -1},   {5, 5},    {14, 18},  {28, 30},  {0, 0},
    [W_RANK + 8 * KNIGHT] =
        {-20, -20}, {-7, -8},  {3, 0},    {10, 10},  {17, 12},  {19, 4},   {4, -6},   {-40, -20},
    [W_RANK + 8 * BISHOP] =
        {-13, -8},  {3, -4},   {6, 2},    {6, 4},    {6, 6},    {8, 4},    {-6, 0},   {-18, -4},
    [W_RANK + 8 * ROOK] =
        {0, -4},    {-9, -5},  {-7, -3},  {-6, 2},   {1, 5},    {8, 6},    {18, 15},  {12, 8},
    [W_RANK + 8 * QUEEN] =
        {2, -20},   {4, -14},  {0, -2},   {-3, 9},   {-4, 14},  {0, 12},   {-2, 12},  {0, 4},
    [W_RANK + 8 * KING] =
        {8, -34},   {-10, -8}, {-38, 4},  {-58, 14}, {-70, 23}, {-75, 27}, {-80, 14}, {-80, -14},

    [W_TEMPO] = {14, 8},

    [W_CENTRE_PAWN]   = {24, 0},
    [W_DOUBLED_PAWN]  = {-9, -19},
    [W_ISOLATED_PAWN] = {-9, -11},
    [W_BACKWARD_PAWN] = {-7, -8},
    [W_CONNECTED_PAWN] = {0, 0}, {2, 0}, {7, 5},  {8, 6},  {13, 13}, {26, 30}, {50, 50},  {0, 0},
    [W_PASSER]         = {0, 0}, {0, 6}, {0, 10}, {4, 22}, {18, 38}, {38, 68}, {65, 105}, {0, 0},
    [W_PASSER_FREE]    = {0, 0}, {0, 0}, {0, 2},  {2, 9},  {6, 20},  {14, 42}, {30, 80},  {0, 0},
    [W_PASSER_OWN_KING]    = {0, -4},
    [W_PASSER_ENEMY_KING]  = {0, 7},
    [W_PASSER_UNSTOPPABLE] = {0, 350},

    [W_MOBILE + KNIGHT]  = {4, 3},   {3, 3},   {3, 4},   {1, 3},
    [W_CRAMPED + KNIGHT] = {-8, -11}, {-7, -9}, {-4, -9}, {-3, -6},
    [W_BISHOP_PAIR]         = {28, 52},
    [W_BISHOP_OWN_PAWN]     = {-2, -5},
    [W_KNIGHT_OUTPOST]      = {24, 14},
    [W_ROOK_OPEN_FILE]      = {28, 9},
    [W_ROOK_HALF_OPEN_FILE] = {12, 8},

    [W_THREAT_BY_PAWN]         = {48, 32},
    [W_THREAT_BY_LESSER_PIECE] = {36, 24},
    [W_THREAT_TO_UNDEFENDED]   = {14, 17},

    [W_CASTLING_RIGHT] = {22, 0},
    [W_SHELTER] = {-20, 0}, {11, 0}, {3, 0},   {-9, 0},
    [W_STORM]   = {0, 0},   {0, 0},  {-18, 0}, {-7, 0},

    [W_PRESSURE_ATTACK + KNIGHT] = {13, 4},  {11, 4}, {11, 4},  {12, 6},
    [W_PRESSURE_CHECK + KNIGHT]  = {48, 10}, {28, 10}, {50, 14}, {38, 22},
    [W_PRESSURE_WEAK_SQUARE] = {15, 3},
    [W_PRESSURE_NO_QUEEN]    = {-65, -30},
};
/* clang-format on */
