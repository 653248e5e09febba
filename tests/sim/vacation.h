/* tests/sim/vacation.h - in a group's timed game, the player to move goes on vacation, stays away
 * for longer than a move may take, comes back early and plays on. */
#ifndef TESTS_SIM_VACATION_H
#define TESTS_SIM_VACATION_H

#include "tests/sim/players.h"

/* Whether the table's next steps are those of its vacation. */
bool vacation_is_due(const struct table *table);

/* Whether the player waits for the bot before taking the next. */
bool vacation_holds_up(const struct table *table);

/* Takes it, and returns what to say. */
const char *vacation_step(struct table *table);

#endif
