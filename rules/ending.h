/* rules/ending.h - when the board itself ends a game.
 * Under the classic rules each of these is called at once, and repetition is not an ending. */
#ifndef RULES_ENDING_H
#define RULES_ENDING_H

#include "rules/position.h"

/* In order of rank: checkmate on the hundredth quiet half-move is still checkmate. */
enum ending {
    ENDING_NONE,
    ENDING_CHECKMATE, /* the side to move has lost; the others are draws */
    ENDING_STALEMATE,
    ENDING_INSUFFICIENT_MATERIAL,
    ENDING_FIFTY_MOVES,
};

enum { FIFTY_MOVE_PLIES = 100 };

enum ending ending_of(const struct position *pos);

/* Bare kings, one knight or one bishop, or only bishops that all stand on one colour. */
bool material_is_insufficient(const struct position *pos);

/* Whether that side's material could mate at all, with the other side's help. */
bool material_could_mate(const struct position *pos, enum colour side);

#endif
