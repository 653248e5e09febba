/* bot/engine/weights.h - every number that the evaluation multiplies by, in one flat array.
 * A name with an index in its comment starts a run of weights. Ranks are counted from the owner's
 * side. A tuner copies the array, changes the copy and hands it to `evaluate`.
 *     struct tapered knight = default_weights[W_MATERIAL + KNIGHT]; */
#ifndef BOT_ENGINE_WEIGHTS_H
#define BOT_ENGINE_WEIGHTS_H

#include "rules/types.h"

/* Hundredths of a pawn with every piece on the board, and with none but kings and pawns. */
struct tapered {
    int middle, end;
};

enum weight {
    W_MATERIAL,                        /* + piece */
    W_FILE = W_MATERIAL + PIECE_KINDS, /* + 4 * piece + files from the edge */
    W_RANK = W_FILE + 4 * PIECE_KINDS, /* + 8 * piece + rank */
    W_TEMPO = W_RANK + 8 * PIECE_KINDS,

    W_CENTRE_PAWN,
    W_DOUBLED_PAWN,
    W_ISOLATED_PAWN,
    W_BACKWARD_PAWN,
    W_CONNECTED_PAWN,                      /* + rank */
    W_PASSER = W_CONNECTED_PAWN + 8,       /* + rank */
    W_PASSER_FREE = W_PASSER + 8,          /* + rank; it can safely advance */
    W_PASSER_OWN_KING = W_PASSER_FREE + 8, /* per step away, per rank past the third */
    W_PASSER_ENEMY_KING,
    W_PASSER_UNSTOPPABLE,

    W_MOBILE,                           /* + piece; per square more than is usual */
    W_CRAMPED = W_MOBILE + PIECE_KINDS, /* + piece; per square fewer */
    W_BISHOP_PAIR = W_CRAMPED + PIECE_KINDS,
    W_BISHOP_OWN_PAWN, /* per pawn on its colour */
    W_KNIGHT_OUTPOST,
    W_ROOK_OPEN_FILE,
    W_ROOK_HALF_OPEN_FILE,

    W_THREAT_BY_PAWN,
    W_THREAT_BY_LESSER_PIECE,
    W_THREAT_TO_UNDEFENDED,

    W_CASTLING_RIGHT,
    W_SHELTER,               /* + ranks to our nearest pawn on a file by the king; 0 if none near */
    W_STORM = W_SHELTER + 4, /* + the same for their pawn */

    /* These add up to the pressure on a king, whose score grows quadratically. */
    W_PRESSURE_ATTACK = W_STORM + 4,                    /* + piece; per square by the king */
    W_PRESSURE_CHECK = W_PRESSURE_ATTACK + PIECE_KINDS, /* + piece; it has a safe check */
    W_PRESSURE_WEAK_SQUARE = W_PRESSURE_CHECK + PIECE_KINDS,
    W_PRESSURE_NO_QUEEN,

    WEIGHT_COUNT
};

extern const struct tapered default_weights[WEIGHT_COUNT];

#endif
