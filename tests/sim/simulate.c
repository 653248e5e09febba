/* tests/sim/simulate.c - the program: chooses the runs and adds them up.
 * See docs/contributors/simulation.md. */
#include "bot/base/text.h"
#include "tests/sim/clocks.h"
#include "tests/sim/run.h"
#include "tests/sim/second_thoughts.h"
#include "tests/sim/tournament_runs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SCRIPT_SEED = 1, BRISK_MS = 300, CLOCKS_IN_A_GROUP = 2 };

/* Of the seeds. These have no common factor, so every combination comes up. */
enum { CROWD_EVERY = 6, PUPIL_EVERY = 7, ENCRYPTED_EVERY = 23 };

#define MATE .aim = FOOLS_MATE, .plies = 4, .longest_thought = BRISK_MS

static const struct script {
    const char *name;
    struct scenario scenario;
} scripts[] = {
    {"telegram", {{{IN_GROUP, TELEGRAM, MATE}}, .tables = 1}},
    {"buttons", {{{IN_GROUP, TELEGRAM, MATE, .is_tapped = true}}, .tables = 1}},
    {"inline",
     {{{IN_INLINE_MESSAGE, TELEGRAM, MATE, .is_tapped = true}},
      .tables = 1,
      .has_upload_chat = true}},
    {"reused-ids",
     {{{IN_INLINE_MESSAGE, TELEGRAM, .aim = FOOLS_MATE, .plies = 4, .longest_thought = SECONDS(20),
        .is_tapped = true}},
      .tables = 1,
      .reuses_ids = true}},
    {"matrix", {{{IN_GROUP, MATRIX, MATE}}, .tables = 1}},
    {"encrypted", {{{IN_GROUP, MATRIX, MATE}}, .tables = 1, .secrecy = KEYS_LATE}},
    {"overdue-key",
     {{{AGAINST_COMPUTER, MATRIX, .plies = 2, .longest_thought = BRISK_MS}},
      .tables = 1,
      .secrecy = KEYS_OVERDUE,
      .is_first_start = true}},
    {"coach", {.pupil = {.is_there = true, .network = TELEGRAM}}},
    {"coach-matrix", {.pupil = {.is_there = true, .slips = true, .network = MATRIX}}},
    {"computer",
     {{{AGAINST_COMPUTER, TELEGRAM, MATE}, {AGAINST_COMPUTER, MATRIX, BLACK, MATE}},
      .tables = 2,
      .probes = 2,
      .is_paced = true}},
    {"seek",
     {{{BY_SEEK, MATRIX, .is_timed = true, .plies = 1, .ends_silent = true,
        .longest_thought = BRISK_MS}},
      .tables = 1}},
    {"if",
     {{{ACROSS_PLATFORMS, TELEGRAM, .aim = MATE_AFTER_SHUFFLING, .plies = 6,
        .longest_thought = BRISK_MS, .lines = LINES_OF_BOTH}},
      .tables = 1}},
    {"takeback",
     {{{ACROSS_PLATFORMS, TELEGRAM, .plies = 2, .takeback_after = 2, .longest_thought = BRISK_MS},
       {IN_GROUP, TELEGRAM, .plies = 1, .aborts = true, .longest_thought = BRISK_MS}},
      .tables = 2}},
    {"tournament", {.tournament = {3, .private_chats = 1, .swiss_rounds = 2, TELEGRAM}}},
    {"roundrobin", {.tournament = {4, .private_chats = 2, .network = MATRIX, .leaver = 2}}},
    {"vacation",
     {{{IN_GROUP, TELEGRAM, MATE, .is_timed = true, .vacation_after = 2}}, .tables = 1}},
    {"admin", {{{IN_GROUP, TELEGRAM, MATE, .is_by_admin = true}}, .tables = 1}},
    {"clock",
     {{{ACROSS_PLATFORMS, TELEGRAM, .is_timed = true, .has_clock = true, .plies = 3,
        .ends_silent = true, .has_slow_ply = true, .slow_ply = 1, .longest_thought = SECONDS(20)}},
      .tables = 1,
      .is_paced = true}},
    {"vote", {.crowd = {2, TELEGRAM}}},
    {"vote-matrix", {.crowd = {2, MATRIX}}},
    {"timeout",
     {{{ACROSS_PLATFORMS, TELEGRAM, .is_timed = true, .plies = 2, .ends_silent = true,
        .longest_thought = SECONDS(5)}},
      .tables = 1,
      .is_first_start = true}},
};

static struct plan draw_plan(void)
{
    struct plan plan = {0};
    plan.setting = one_in(2) ? IN_GROUP : one_in(2) ? ACROSS_PLATFORMS : AGAINST_COMPUTER;
    plan.network = (enum network)roll(NETWORKS);
    plan.host = one_in(2) ? WHITE : BLACK;
    plan.aim = one_in(3) ? (enum aim)roll(NO_MATE) : NO_MATE;
    plan.plies = plan.aim == NO_MATE ? roll(7) : MOST_PLIES;
    plan.is_timed = plan.setting != AGAINST_COMPUTER && one_in(2);
    plan.ends_silent = plan.is_timed && one_in(3);
    plan.has_slow_ply = plan.is_timed && one_in(3);
    plan.slow_ply = roll(4);
    plan.longest_thought = one_in(2) ? BRISK_MS : SECONDS(20);
    plan.is_tapped = !plan.has_slow_ply && one_in(3);
    if (plan.is_tapped && plan.setting != AGAINST_COMPUTER && !plan.ends_silent && !one_in(3)) {
        plan.setting = IN_INLINE_MESSAGE;
        plan.network = TELEGRAM;
        plan.refuses_photos = one_in(4);
    }
    if (plan.setting == ACROSS_PLATFORMS && !plan.is_timed && !plan.is_tapped) {
        plan.lines = one_in(2) ? LINES_OF_ONE : LINES_OF_BOTH;
        plan.lines_ply = roll(3);
    }
    return plan;
}

static void run_seed(long seed, bool has_clocks)
{
    char name[64];
    snprintf(name, sizeof name, "%s %ld %ld", has_clocks ? "clocks" : "seeds", seed, seed);
    world_begin((uint64_t)seed, name);
    struct scenario scenario = {.tables = 1 + roll(MOST_TABLES)};
    for (int i = 0; i < scenario.tables; i++)
        scenario.plans[i] = draw_plan();
    if (scenario.plans[0].setting != AGAINST_COMPUTER && one_in(4))
        scenario.plans[0].setting = BY_SEEK; /* one table at most, or its players could be mixed */
    for (int i = 0; i < scenario.tables; i++)
        second_thoughts_plan(&scenario.plans[i], seed + i);
    scenario.probes = roll(MOST_PROBES);
    scenario.troubles = 1 + roll(12);
    scenario.is_first_start = one_in(50);
    scenario.is_paced = !one_in(4);
    scenario.has_operators_engine = one_in(2);
    scenario.has_upload_chat = !one_in(4);
    for (int i = 0; has_clocks && i < scenario.tables && i < CLOCKS_IN_A_GROUP; i++)
        clocks_plan(&scenario.plans[i]);
    if (has_clocks && one_in(4))
        scenario.troubles = 0;
    if (!has_clocks && seed % CROWD_EVERY == 0)
        scenario.crowd = (struct crowd_plan){2, (enum network)roll(NETWORKS)};
    if (seed % PUPIL_EVERY == 0) {
        scenario.pupil = (struct pupil_plan){.is_there = true, .slips = one_in(2)};
        scenario.pupil.network = (enum network)roll(NETWORKS);
    }
    if (seed % ENCRYPTED_EVERY == 0) /* a late vote would rightly change a tie */
        scenario.secrecy = scenario.crowd.turns || one_in(3) ? KEYS_FIRST : KEYS_LATE;
    run(&scenario);
}

/* False if the script was over before the mishap's turn came. */
static bool run_script(const struct script *script, enum mishap mishap, int number)
{
    char name[96];
    snprintf(name, sizeof name, "sweep %s %s %d", script->name, mishap_names[mishap], number);
    world_begin(SCRIPT_SEED, name);
    world.mishap = mishap;
    world.countdown = number;
    run(&script->scenario);
    return world.countdown == 0;
}

static void sweep(const struct script *script, enum mishap mishap)
{
    int struck = 0;
    while (run_script(script, mishap, struck + 1))
        struck++;
    if (struck == 0)
        fail("running", "the mishap never struck");
    printf("%s, %s: survived at each of %d points\n", script->name, mishap_names[mishap], struck);
}

static bool run_sweeps(char **words, int count)
{
    bool is_known = false;
    for (const struct script *script = scripts; script < scripts + COUNT(scripts); script++) {
        for (enum mishap mishap = 0; mishap < MISHAPS; mishap++) {
            if ((count > 0 && !text_equal(words[0], script->name)) ||
                (count > 1 && !text_equal(words[1], mishap_names[mishap])))
                continue;
            is_known = true;
            if (count > 2 && script->scenario.tournament.players) /* for a table to compare with */
                run_script(script, mishap, 0);
            if (count > 2)
                run_script(script, mishap, (int)strtol(words[2], NULL, 10));
            else
                sweep(script, mishap);
        }
    }
    return is_known;
}

static void list_sweeps(void)
{
    for (const struct script *script = scripts; script < scripts + COUNT(scripts); script++)
        for (enum mishap mishap = 0; mishap < MISHAPS; mishap++)
            printf("sweep %s %s\n", script->name, mishap_names[mishap]);
}

static bool run_seeds(long first, long last, bool has_clocks)
{
    for (long seed = first; seed <= last; seed++)
        run_seed(seed, has_clocks);
    return first > 0 && first <= last;
}

int main(int count, char **words)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (count == 2 && text_equal(words[1], "list-sweeps")) {
        list_sweeps();
        return EXIT_SUCCESS;
    }
    run_prepare();
    is_tracing = count > 1 && text_equal(words[1], "trace");
    words += 1 + is_tracing;
    count -= 1 + is_tracing;
    bool has_clocks = text_equal(words[0], "clocks");
    bool has_run =
        count == 3 && (has_clocks || text_equal(words[0], "seeds"))
            ? run_seeds(strtol(words[1], NULL, 10), strtol(words[2], NULL, 10), has_clocks)
            : text_equal(words[0], "sweep") && run_sweeps(words + 1, count - 1);
    if (!has_run && !run_tournaments(words, count)) {
        fputs("usage: simulate [trace] seeds|clocks FIRST LAST\n"
              "       simulate [trace] tournaments FIRST LAST | tournament-cost\n"
              "       simulate [trace] sweep [SCRIPT [MISHAP [NUMBER]]]\n"
              "       simulate list-sweeps\n",
              stderr);
        return 2;
    }
    printf("passed: %" PRId64 " games, %" PRId64 " moves, %" PRId64 " presses, %" PRId64
           " lost on time, %" PRId64 " pupils, %" PRId64 " encrypted messages, %" PRId64
           " late keys; %" PRId64 " restarts, %" PRId64 " disk faults, %" PRId64
           " request faults, %" PRId64 " engine faults, %" PRId64 " repeated events\n",
           totals.games, totals.moves, totals.presses, totals.timeouts, totals.pupils,
           totals.sealed, totals.late_keys, totals.restarts, totals.disk_faults,
           totals.request_faults, totals.engine_faults, totals.repeats);
    return EXIT_SUCCESS;
}
