/* tests/sim/world.h - what every part of a run shares: the time, the dice, the bot's condition and
 * the verdict. It stands in for bot/base/clock.c. All chance comes from here, so a seed fixes a
 * run. Never roll twice in one expression: compilers order the rolls differently. */
#ifndef TESTS_SIM_WORLD_H
#define TESTS_SIM_WORLD_H

#include "bot/base/clock.h"
#include "store/scratch.h"

#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define UNUSED __attribute__((unused))

enum network { TELEGRAM, MATRIX, NETWORKS };

/* What can strike at a numbered commit or send. Any run of writes up to a sync counts as a commit,
 * so checkpoints do too, and any request but a poll as a send. */
enum mishap {
    KILL_BEFORE_COMMIT,
    POWER_CUT_IN_COMMIT,
    POWER_CUT_AFTER_COMMIT,
    KILL_BEFORE_SEND,
    KILL_AFTER_SEND,
    WRITE_ERROR,
    SYNC_ERROR,
    DISK_FULL,
    MISHAPS
};

extern const char *const mishap_names[MISHAPS];

enum condition { RUNNING, STOPPING, STOPPED, KILLED, POWERLESS };

/* Times are by clock_steady. */
extern struct world {
    struct scratch scratch; /* lasts for the run */
    int64_t now, wall_offset;
    int64_t leapt_at; /* when the wall clock last jumped ahead by days */
    enum condition condition;
    int64_t frozen_until; /* as by SIGSTOP */
    int64_t cut_until[NETWORKS];
    int64_t reachable_ms[NETWORKS]; /* all the time for which a player may fairly be charged */
    int fault_percent;              /* of requests and searches */
    bool is_congested;              /* the answer to every poll is slow */
    enum mishap mishap;
    int countdown; /* to the mishap; 0 if none is coming */
} world;

/* Totals over all runs. */
extern struct totals {
    int64_t games, moves, timeouts, restarts, disk_faults, request_faults, engine_faults, repeats;
    int64_t presses, sealed, late_keys, pupils;
} totals;

extern bool is_tracing;

/* `name` is the arguments that repeat this run. */
void world_begin(uint64_t seed, const char *name);
void world_advance(int64_t time);

/* A dead bot's code runs on to the end of its turn, but reaches neither disk nor network. */
bool bot_is_alive(void);
void bot_dies(enum condition how);
bool bot_can_reach(enum network network);

/* Counts one occasion for `mishap`. True if it is the one that was waited for. */
bool mishap_strikes(enum mishap mishap);

/* From 0 to limit - 1. */
int roll(int limit);
int64_t between(int64_t least, int64_t most);
bool one_in(int odds);

/* True for world.fault_percent of the calls. */
bool fault_strikes(void);

__attribute__((format(printf, 1, 2))) void trace(const char *format, ...);

/* Ends the program, naming the run and the check.
 * docs/contributors/simulation.md lists the checks. */
__attribute__((format(printf, 2, 3))) _Noreturn void fail(const char *check, const char *format,
                                                          ...);

#endif
