/* rules/peril.h - the two gravest things that a move can allow at once. Nothing here allocates. */
#ifndef RULES_PERIL_H
#define RULES_PERIL_H

#include "rules/position.h"

enum peril { PERIL_NONE, PERIL_QUEEN, PERIL_MATE };

/* Whether a legal move lets the opponent mate in one, or take the queen for much less, when another
 * move would not. Then *answer is the opponent's move. */
enum peril peril_of(const struct position *pos, struct move move, struct move *answer);

#endif
