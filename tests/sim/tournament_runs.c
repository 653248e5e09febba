#include "tests/sim/tournament_runs.h"

#include "bot/base/text.h"
#include "tests/sim/run.h"

#include <stdio.h>
#include <stdlib.h>

static void run_seed(long seed, bool has_storm)
{
    char name[64];
    snprintf(name, sizeof name, "tournaments %ld %ld", seed, seed);
    world_begin((uint64_t)seed, name);
    struct tournament_plan plan = {.players = 3 + roll(5)};
    plan.private_chats = roll(plan.players + 1);
    plan.swiss_rounds = plan.players > 5 || one_in(2) ? 2 + roll(3) : 0;
    plan.network = (enum network)roll(NETWORKS);
    plan.leaver = one_in(2) ? 1 + roll(plan.players) : 0;
    struct scenario scenario = {.tournament = plan, .is_paced = !one_in(4)};
    scenario.troubles = has_storm ? 1 + roll(12) : 0;
    run(&scenario);
}

static void print_cost(int private_chats)
{
    world_begin(1, "tournament-cost");
    run(&(struct scenario){.tournament = {16, private_chats, .swiss_rounds = 5, TELEGRAM},
                           .is_paced = true});
    struct tournament_cost cost = tournament_cost;
    printf("%d private chats, %d games: %d for entries, %d for rounds, %d boards, %d for the end\n",
           private_chats, cost.games, cost.entries, cost.rounds, cost.boards, cost.endings);
}

bool run_tournaments(char **words, int count)
{
    if (count == 1 && text_equal(words[0], "tournament-cost")) {
        for (int private_chats = 16; private_chats >= 0; private_chats -= 8)
            print_cost(private_chats);
        return true;
    }
    if (count != 3 || !text_equal(words[0], "tournaments"))
        return false;
    long first = strtol(words[1], NULL, 10), last = strtol(words[2], NULL, 10);
    for (long seed = first; seed <= last; seed++) {
        run_seed(seed, false);
        run_seed(seed, true);
    }
    return first > 0 && first <= last;
}
