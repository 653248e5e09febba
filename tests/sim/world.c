#include "tests/sim/world.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define FIRST_MOMENT HOURS(1)
#define FIRST_DATE SECONDS(1800000000)

const char *const mishap_names[MISHAPS] = {"kill-before-commit",
                                           "power-cut-in-commit",
                                           "power-cut-after-commit",
                                           "kill-before-send",
                                           "kill-after-send",
                                           "write-error",
                                           "sync-error",
                                           "disk-full"};

struct world world;
struct totals totals;
bool is_tracing;

static uint64_t dice;
static const char *run_name;

void world_begin(uint64_t seed, const char *name)
{
    scratch_free(&world.scratch);
    world = (struct world){.now = FIRST_MOMENT, .wall_offset = FIRST_DATE, .condition = STOPPED};
    dice = seed;
    run_name = scratch_string(&world.scratch, name);
}

int64_t clock_steady(void)
{
    return world.now;
}

int64_t clock_wall(void)
{
    return world.now + world.wall_offset;
}

void world_advance(int64_t time)
{
    for (enum network network = 0; network < NETWORKS && bot_is_alive(); network++) {
        int64_t from = later(world.now, later(world.frozen_until, world.cut_until[network]));
        world.reachable_ms[network] += later(0, time - from);
    }
    world.now = later(world.now, time);
}

bool bot_is_alive(void)
{
    return world.condition == RUNNING || world.condition == STOPPING;
}

void bot_dies(enum condition how)
{
    trace(how == KILLED ? "the bot is killed" : "the power fails");
    world.condition = how;
}

bool bot_can_reach(enum network network)
{
    return bot_is_alive() && world.now >= later(world.frozen_until, world.cut_until[network]);
}

bool mishap_strikes(enum mishap mishap)
{
    if (world.condition != RUNNING || world.mishap != mishap || world.countdown == 0 ||
        --world.countdown > 0)
        return false;
    trace("mishap: %s", mishap_names[mishap]);
    return true;
}

/* SplitMix64, whose streams from neighbouring seeds are unrelated. */
int64_t between(int64_t least, int64_t most)
{
    uint64_t bits = dice += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return least + (int64_t)((bits ^ bits >> 31) % (uint64_t)(most - least + 1));
}

int roll(int limit)
{
    return (int)between(0, limit - 1);
}

bool one_in(int odds)
{
    return roll(odds) == 0;
}

bool fault_strikes(void)
{
    return roll(100) < world.fault_percent;
}

void trace(const char *format, ...)
{
    if (!is_tracing)
        return;
    va_list arguments;
    va_start(arguments, format);
    printf("%10.3f ", (double)(world.now - FIRST_MOMENT) / 1000);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}

void fail(const char *check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("FAILED %s: [%s] ", run_name, check);
    vprintf(format, arguments);
    printf("\nTo see it happen: simulate trace %s\n", run_name);
    va_end(arguments);
    exit(EXIT_FAILURE);
}
