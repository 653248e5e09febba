/* tests/sim/crowd.h - a group of its own that plays vote chess, and keeps its own count.
 * In each turn some of its people vote, and some change their minds. After the last, all are silent
 * for longer than the window, in which nothing may be played. Then the game is given up. */
#ifndef TESTS_SIM_CROWD_H
#define TESTS_SIM_CROWD_H

#include "tests/sim/servers.h"

struct crowd_plan {
    int turns; /* 0 for no crowd; at most 2, in which it cannot be mated */
    enum network network;
};

/* After players_begin. */
void crowd_begin(struct crowd_plan plan);
void crowd_end(void);

void crowd_act(void);
int64_t crowd_next_act(void);

/* False if the place is not the crowd's. */
bool crowd_hears(struct place *place, const char *text);
bool crowd_is_waiting(void);

/* Whether a window may be open, which a jump of the wall clock would stretch or cut short. */
bool crowd_is_voting(void);

/* The moves by its own count, with spaces between; NULL if there is no crowd. */
const char *crowd_moves(void);

#endif
