/* bot/engine/correction.h - how far the evaluation has been from the search's score in positions
 * with the same pawns, or the same pieces, so that the next can allow for it. Start zeroed.
 *     int better = corrected(&corrections, &pos, evaluate(&pos));
 *     corrections_learn(&corrections, &pos, score - better, depth); */
#ifndef BOT_ENGINE_CORRECTION_H
#define BOT_ENGINE_CORRECTION_H

#include "rules/position.h"

enum { CORRECTION_BITS = 13, CORRECTION_KINDS = 3 };

struct corrections {
    int16_t errors[CORRECTION_KINDS][2][1 << CORRECTION_BITS]; /* by the side to move, then hash */
};

int corrected(const struct corrections *corrections, const struct position *pos, int evaluation);
void corrections_learn(struct corrections *corrections, const struct position *pos, int error,
                       int depth);

#endif
