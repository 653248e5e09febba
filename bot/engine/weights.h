/* bot/engine/weights.h - every number that the evaluation multiplies by, in one flat array.
 * A name with an index in its comment starts a run of weights. Ranks are counted from the owner's
 * side. tests/bench/tune.c writes weights.c, and needs a row for each name.
 *     int knight = tapered_end(weights[W_MATERIAL + KNIGHT]); */
#ifndef BOT_ENGINE_WEIGHTS_H
#define BOT_ENGINE_WEIGHTS_H

#include "rules/types.h"

/* Hundredths of a pawn with every piece on the board, and with none but kings and pawns. The two
 * share a word, so that one sum or product serves both. */
typedef int32_t tapered;
#define TAPER(middle, end) ((middle) + 65536 * (end))

static inline int tapered_middle(tapered both)
{
    return (int16_t)both;
}

static inline int tapered_end(tapered both)
{
    return (both - tapered_middle(both)) / 65536;
}

enum weight {
    W_MATERIAL, /* + piece */
    /* + 64 * piece + square, with the board mirrored to put that king on the kingside */
    W_BY_OUR_KING = W_MATERIAL + PIECE_KINDS,
    W_BY_THEIR_KING = W_BY_OUR_KING + 64 * PIECE_KINDS,
    W_TEMPO = W_BY_THEIR_KING + 64 * PIECE_KINDS,

    W_DOUBLED_PAWN,
    W_ISOLATED_PAWN,
    W_BACKWARD_PAWN,
    W_EXPOSED_PAWN,                       /* isolated or backward, with no pawn facing it */
    W_DEFENDED_PAWN,                      /* + rank */
    W_ABREAST_PAWN = W_DEFENDED_PAWN + 8, /* + rank */
    W_PASSER = W_ABREAST_PAWN + 8,        /* + rank */
    W_PASSER_FREE = W_PASSER + 8,         /* + rank; it can safely advance */
    W_PASSER_CLEAR = W_PASSER_FREE + 8,   /* all the way; this and the next four are per rank */
    W_PASSER_ROOK_BEHIND,
    W_PASSER_OWN_KING, /* + steps away, up to 5 */
    W_PASSER_ENEMY_KING = W_PASSER_OWN_KING + 6,
    W_PASSER_DEFENDED = W_PASSER_ENEMY_KING + 6,
    W_PASSER_FROM_EDGE, /* per file */
    W_PASSER_UNSTOPPABLE,
    W_CANDIDATE, /* + rank; no pawn faces it, and its helpers are a match for those in its way */
    W_BLOCKED_PAWN = W_CANDIDATE + 8, /* + rank; by a pawn */

    /* + 16 * (piece - KNIGHT) + the useful squares that it attacks, up to 15 */
    W_MOBILITY = W_BLOCKED_PAWN + 8,
    W_FROM_OWN_KING = W_MOBILITY + 16 * 4, /* + piece; per step */
    W_FROM_THEIR_KING = W_FROM_OWN_KING + PIECE_KINDS,
    W_AGAINST_QUEEN = W_FROM_THEIR_KING + PIECE_KINDS, /* + piece; if they have one */
    W_SECOND = W_AGAINST_QUEEN + PIECE_KINDS,          /* + piece; there are several */
    W_WITH_PAWNS = W_SECOND + PIECE_KINDS,        /* + piece; per pawn of its side, beyond four */
    W_OUTPOST = W_WITH_PAWNS + PIECE_KINDS,       /* + piece */
    W_OUTPOST_IN_REACH = W_OUTPOST + PIECE_KINDS, /* + piece */
    W_BISHOP_PAIR = W_OUTPOST_IN_REACH + PIECE_KINDS,
    W_BISHOP_OWN_PAWN,     /* per pawn on its colour */
    W_BISHOP_BLOCKED_PAWN, /* the same, if the pawn cannot move */
    W_BISHOP_LONG_DIAGONAL,
    W_MINOR_BEHIND_PAWN,
    W_ROOK_OPEN_FILE,
    W_ROOK_HALF_OPEN_FILE,
    W_SPACE, /* per safe central square behind our pawns */

    W_THREAT_BY_PAWN,
    W_THREAT_BY_PAWN_PUSH,
    W_THREAT_BY_KING,
    W_THREAT_TO_UNDEFENDED,
    W_THREAT_BY_MINOR,                                  /* + victim */
    W_THREAT_BY_ROOK = W_THREAT_BY_MINOR + PIECE_KINDS, /* + victim */
    W_QUEEN_CHASE =
        W_THREAT_BY_ROOK + PIECE_KINDS, /* + piece; per safe square from which to attack her */
    W_CONTESTED_SQUARE = W_QUEEN_CHASE + PIECE_KINDS,

    W_CASTLING_RIGHT,
    W_SHELTER,               /* + ranks to our nearest pawn on a file by the king; 0 if none near */
    W_STORM = W_SHELTER + 4, /* + the same for their pawn */
    W_STORM_BLOCKED = W_STORM + 4, /* per one within two ranks that ours stops */
    W_KING_OPEN_FILE,
    W_KING_FRONT_PAWN,
    W_KING_FAR_FROM_PAWNS,
    W_FLANK_ATTACK, /* per square in front of their king that we attack, and again if twice */
    W_PIN,          /* of a piece to their king */

    /* These come last. They add up to the pressure on a king, whose score grows quadratically. */
    W_PRESSURE_ATTACK,                                     /* + piece; per square by the king */
    W_PRESSURE_ATTACKER = W_PRESSURE_ATTACK + PIECE_KINDS, /* + piece */
    W_PRESSURE_CHECK = W_PRESSURE_ATTACKER + PIECE_KINDS,  /* + piece; it has a safe check */
    W_PRESSURE_UNSAFE_CHECK = W_PRESSURE_CHECK + PIECE_KINDS,
    W_PRESSURE_WEAK_SQUARE,
    W_PRESSURE_OPEN_LINE, /* per square from which a queen would give check */
    W_PRESSURE_FLANK_ATTACK,
    W_PRESSURE_FLANK_DEFENCE,
    W_PRESSURE_COVER,     /* per pawn of theirs by the king */
    W_PRESSURE_GUARD,     /* per square by the king that a minor piece defends */
    W_PRESSURE_FLIGHT,    /* per square to which the king can go */
    W_PRESSURE_OPEN_FILE, /* per file without their pawn, by a king on its first two ranks */
    W_PRESSURE_TEMPO,
    W_PRESSURE_BASE,
    W_PRESSURE_NO_QUEEN,

    WEIGHT_COUNT
};

extern const tapered weights[WEIGHT_COUNT];

#endif
