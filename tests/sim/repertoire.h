/* tests/sim/repertoire.h - the moves that simulated players and engines choose. */
#ifndef TESTS_SIM_REPERTOIRE_H
#define TESTS_SIM_REPERTOIRE_H

#include "rules/record.h"

enum aim { FOOLS_MATE, WHITES_MATE, MATE_AFTER_SHUFFLING, NO_MATE, AIMS };

/* The next move of that short mate, or of another that the game has followed so far. Otherwise any
 * legal move. The game must not be over. */
struct move repertoire_move(const struct record *record, enum aim aim);

#endif
