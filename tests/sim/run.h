/* tests/sim/run.h - one run: starts the real service, and starts it again whenever it ends, until
 * the players have read all that they wait for. Then audits it. A failure ends the program. */
#ifndef TESTS_SIM_RUN_H
#define TESTS_SIM_RUN_H

#include "tests/sim/crowd.h"
#include "tests/sim/players.h"
#include "tests/sim/pupil.h"
#include "tests/sim/tournament.h"

struct scenario {
    struct plan plans[MOST_TABLES];
    int tables, probes, troubles;
    struct tournament_plan tournament; /* only without tables */
    struct crowd_plan crowd;
    struct pupil_plan pupil;
    enum secrecy secrecy;
    bool is_first_start; /* else the database exists, and the bot has logged in before */
    bool is_paced, has_operators_engine, has_upload_chat, reuses_ids;
};

/* Once, before the first run. */
void run_prepare(void);

/* After world_begin. */
void run(const struct scenario *scenario);

/* For the network: when the players or the storm next act, and letting time pass up to then. */
int64_t run_next_event(void);
void run_until(int64_t time);

/* By SIGTERM. */
void run_stop_bot(void);

/* Has a dead bot's loop return, so that its memory can be freed and checked for leaks. */
void run_abandon_bot(void);

/* Whether the run has no storm, and no mishap has been felt since that time. */
bool run_is_calm_since(int64_t time);

#endif
