/* tests/sim/pupil.h - someone who uses the coach in a private chat, and waits for each answer.
 * They take two hints and a move back in a game against the computer, give it up, have it reviewed,
 * and solve a built-in puzzle, perhaps after two wrong tries. */
#ifndef TESTS_SIM_PUPIL_H
#define TESTS_SIM_PUPIL_H

#include "tests/sim/servers.h"

#define PUPIL_NAME "Pia"

struct pupil_plan {
    bool is_there, slips;
    enum network network;
};

/* After players_begin. */
void pupil_begin(struct pupil_plan plan);
void pupil_end(void);

void pupil_act(void);
int64_t pupil_next_act(void);

/* False if the place is not the pupil's. */
bool pupil_hears(struct place *place, const char *text);
bool pupil_is_waiting(void);

/* What the database must hold in the end. */
struct schooling {
    int games;          /* the puzzle is one */
    const char *moves;  /* against the computer, with spaces between; "" if there is no pupil */
    const char *rating; /* "puzzles rating", likewise */
};

struct schooling pupil_schooling(void);

#endif
