/* tests/sim/hearing.h - the players read the bot's messages, and hold each against what they said.
 * A message that nothing called for, or that comes twice, early or out of order, fails the run. */
#ifndef TESTS_SIM_HEARING_H
#define TESTS_SIM_HEARING_H

#include "tests/sim/servers.h"

void hear(struct place *place, const char *text);

/* What a player still waits to read, and the check that fails if it never comes. */
struct wait {
    const char *check; /* NULL if all has been read */
    const char *who, *what;
};

struct wait hearing_awaited(void);

#endif
