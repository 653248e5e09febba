/* tests/sim/second_thoughts.h - players who abort a game, or take a move back in a casual one.
 * Whoever has just moved asks, their opponent agrees, and play goes on from before that move. */
#ifndef TESTS_SIM_SECOND_THOUGHTS_H
#define TESTS_SIM_SECOND_THOUGHTS_H

#include "tests/sim/players.h"

/* Gives some of a seed's tables second thoughts, without rolling. */
void second_thoughts_plan(struct plan *plan, long number);

/* Whether the table's next steps are those of its takeback. */
bool takeback_is_due(const struct table *table);

/* Whether a chat still shows the move that was taken back. Nobody plays on from that board. */
bool takeback_is_untold(const struct table *table);

/* Who takes the next of them; NULL while they wait for the bot. */
const struct player *takeback_actor(const struct table *table);

/* Takes it in the players' record, and returns what to say. */
const char *takeback_step(struct table *table);

#endif
