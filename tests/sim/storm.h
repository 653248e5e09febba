/* tests/sim/storm.h - the troubles of a seeded run, which come by lot until the storm is over. */
#ifndef TESTS_SIM_STORM_H
#define TESTS_SIM_STORM_H

#include <stdint.h>

/* With no troubles there is no storm. */
void storm_begin(int troubles);

/* Does what is due. */
void storm_act(void);

/* NEVER once it is over. */
int64_t storm_next_act(void);

/* How long a bot that has ended stays down. */
int64_t storm_downtime(void);

#endif
