#include "tests/sim/storm.h"

#include "tests/sim/clocks.h"
#include "tests/sim/disk.h"
#include "tests/sim/hearing.h"
#include "tests/sim/network.h"
#include "tests/sim/players.h"
#include "tests/sim/run.h"
#include "tests/sim/tournament.h"

#include <inttypes.h>

/* A challenge lapses after a day, so all of a run's absences and small jumps must fit into one. */
#define LONGEST_ABSENCE HOURS(1)
#define LONGEST_LEAP HOURS(24 * 400)

/* Requests go on failing this much longer while a game lasts, so as to meet its deadlines. */
enum { ROUNDS_OF_DRIZZLE = 16 };

static int troubles_left;
static int64_t next_at;

static void arm_mishap(void)
{
    if (world.now < disk_mended_at())
        return;
    world.mishap = (enum mishap)roll(MISHAPS);
    world.countdown = 1 + roll(12);
}

static void kill_bot(void)
{
    bot_dies(one_in(2) ? KILLED : POWERLESS);
}

/* A pause that is shorter than a long poll cannot be told from one. */
static void freeze_bot(void)
{
    world.frozen_until = world.now + between(MINUTES(2), LONGEST_ABSENCE);
    trace("the bot is frozen for %" PRId64 " ms", world.frozen_until - world.now);
}

static void cut_network(void)
{
    enum network network = (enum network)roll(NETWORKS);
    int64_t ms = between(SECONDS(1), one_in(4) ? MINUTES(12) : MINUTES(1));
    trace("%s is cut off for %" PRId64 " ms", servers[network]->url, ms);
    network_cut(network, ms);
}

static void jump_clock(void)
{
    if (crowd_is_voting())
        return;
    int64_t most = one_in(2) ? LONGEST_LEAP : LONGEST_ABSENCE;
    int64_t ms =
        between(clocks_are_in_play() ? 0 : -most,
                players_are_arranging() || tournament_takes_entries() ? LONGEST_ABSENCE : most);
    world.wall_offset += ms;
    if (ms > LONGEST_ABSENCE)
        world.leapt_at = world.now;
    trace("the wall clock jumps by %" PRId64 " ms", ms);
}

static void upset_server(void)
{
    servers[roll(NETWORKS)]->upset();
}

/* Most come while the games are busy, and some in a player's long silence. */
static void plan_next(void)
{
    next_at = world.now + between(1, one_in(4) ? MINUTES(6) : SECONDS(20));
}

void storm_begin(int troubles)
{
    static const int fault_percents[] = {0, 3, 10, 30};
    troubles_left = troubles;
    next_at = NEVER;
    if (troubles > 0) {
        world.fault_percent = fault_percents[roll(COUNT(fault_percents))];
        world.is_congested = one_in(3);
        plan_next();
    }
}

void storm_act(void)
{
    static void (*const troubles[])(void) = {arm_mishap,   arm_mishap,  arm_mishap,  kill_bot,
                                             run_stop_bot, freeze_bot,  cut_network, jump_clock,
                                             upset_server, upset_server};
    if (world.now < storm_next_act())
        return;
    plan_next();
    if (troubles_left-- > 0) {
        troubles[roll(COUNT(troubles))]();
    } else if (troubles_left < -ROUNDS_OF_DRIZZLE || !hearing_awaited().check) {
        trace("the storm is over");
        world.fault_percent = 0;
        next_at = NEVER;
    }
}

/* It rests while there is no bot to trouble. */
int64_t storm_next_act(void)
{
    return world.condition == RUNNING ? later(next_at, world.frozen_until) : NEVER;
}

int64_t storm_downtime(void)
{
    return between(1, next_at != NEVER && one_in(3) ? LONGEST_ABSENCE : SECONDS(5));
}
