#include "tests/sim/run.h"

#include "bot/chat/dispatch/command_table.h"
#include "bot/matrix/crypto/secrets.h"
#include "bot/matrix/matrix.h"
#include "bot/service/service.h"
#include "bot/telegram/telegram.h"
#include "tests/sim/audit.h"
#include "tests/sim/devices.h"
#include "tests/sim/disk.h"
#include "tests/sim/hearing.h"
#include "tests/sim/network.h"
#include "tests/sim/storm.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define QUIET_MS SECONDS(125)   /* longer than a lost poll and the wait after it */
#define PATIENCE_MS MINUTES(55) /* for a slow move and a flag, when slow polls go uncharged */

/* The database's real file stays empty, and serves only for its lock. */
static char folder[] = "/tmp/chatmate-sim-XXXXXX", database[64], key_file[64];
static struct platform *platforms[NETWORKS];
static int64_t troubled_at;
static bool is_over, is_stormy;

static void remove_folder(void)
{
    unlink(database);
    unlink(key_file);
    rmdir(folder);
}

static int64_t calm_since(void)
{
    int64_t cut_until = later(world.cut_until[TELEGRAM], world.cut_until[MATRIX]);
    return later(later(troubled_at, disk_mended_at()), later(cut_until, world.frozen_until));
}

bool run_is_calm_since(int64_t time)
{
    return !is_stormy && time > troubled_at && time >= disk_mended_at() + QUIET_MS;
}

/* When the run is to be judged, unless something happens before then. */
static int64_t time_to_end(void)
{
    if (world.condition != RUNNING || storm_next_act() != NEVER)
        return NEVER;
    return earlier(calm_since() + PATIENCE_MS,
                   hearing_awaited().check ? NEVER
                                           : later(calm_since(), network_last_send()) + QUIET_MS);
}

int64_t run_next_event(void)
{
    int64_t people = earlier(earlier(players_next_act(), tournament_next_act()),
                             earlier(crowd_next_act(), pupil_next_act()));
    return earlier(people, earlier(time_to_end(), storm_next_act()));
}

void run_until(int64_t time)
{
    world_advance(time);
    players_act();
    tournament_act();
    crowd_act();
    pupil_act();
    if (storm_next_act() != NEVER)
        troubled_at = world.now;
    storm_act();
    if (world.now < time_to_end())
        return;
    struct wait wait = hearing_awaited();
    if (wait.check)
        fail(wait.check, "%s still waits for %s", wait.who, wait.what);
    if (world.now < network_last_send() + QUIET_MS)
        fail("queues", "the bot never stops sending");
    is_over = true;
    run_stop_bot();
}

void run_stop_bot(void)
{
    trace("the bot gets SIGTERM");
    world.condition = STOPPING;
    raise(SIGTERM);
}

void run_abandon_bot(void)
{
    for (enum network network = 0; network < NETWORKS; network++)
        platforms[network]->state = PLATFORM_FINISHED;
}

static void live(const struct scenario *scenario)
{
    trace("the bot starts");
    world.condition = RUNNING;
    troubled_at = world.now;
    struct scratch scratch = {0};
    struct service *service = service_open(
        &(struct service_settings){.database = database,
                                   .engine = scenario->has_operators_engine ? "engine" : NULL,
                                   .is_paced = scenario->is_paced});
    if (service) {
        struct store *store = service_store(service);
        platforms[TELEGRAM] = telegram_open(store, service_http(service), TELEGRAM_TOKEN,
                                            TELEGRAM_URL, command_menus(&scratch));
        telegram_use_upload_chats(platforms[TELEGRAM],
                                  scenario->has_upload_chat ? UPLOAD_CHAT : NULL);
        platforms[MATRIX] = matrix_open(store, service_http(service),
                                        &(struct matrix_settings){.user = MATRIX_USER,
                                                                  .password = "simulated",
                                                                  .homeserver = MATRIX_URL,
                                                                  .key_file = key_file});
        service_add(service, platforms[TELEGRAM]);
        service_add(service, platforms[MATRIX]);
        service_run(service);
        service_close(service);
    }
    scratch_free(&scratch);
    if (world.condition == RUNNING && world.now >= disk_mended_at())
        fail("running", "the bot ended by itself");
    disk_settle(world.condition == POWERLESS);
    world.condition = STOPPED;
    for (int i = 0; i < club.place_count; i++)
        club.places[i].is_in_doubt = true;
}

static void play(const struct scenario *scenario)
{
    is_over = false;
    is_stormy = scenario->troubles > 0;
    disk_begin(!scenario->is_first_start);
    for (enum network network = 0; network < NETWORKS; network++)
        servers[network]->begin();
    if (scenario->reuses_ids)
        telegram_reuse_ids();
    matrix_encrypt_rooms(scenario->secrecy);
    devices_begin(!scenario->is_first_start);
    players_begin(scenario->plans, scenario->tables, scenario->probes);
    tournament_begin(&scenario->tournament);
    crowd_begin(scenario->crowd);
    pupil_begin(scenario->pupil);
    storm_begin(scenario->troubles);
    for (live(scenario); !is_over; live(scenario)) {
        totals.restarts++;
        for (int64_t back_at = world.now + storm_downtime(); world.now < back_at;)
            run_until(earlier(back_at, run_next_event()));
    }
}

void run(const struct scenario *scenario)
{
    play(scenario);
    disk_check_blame();
    audit(database, servers[TELEGRAM]->end() + servers[MATRIX]->end());
    tournament_audit(database);
    players_end();
    crowd_end();
    pupil_end();
    totals.pupils += scenario->pupil.is_there;
}

void run_prepare(void)
{
    world_begin(0, "seeds 1 1");
    if (!mkdtemp(folder))
        fail("running", "cannot make %s", folder);
    snprintf(database, sizeof database, "%s/db", folder);
    snprintf(key_file, sizeof key_file, "%s/key", folder);
    atexit(remove_folder);
    secrets_load(key_file, &(struct secrets){0}); /* else the first run would roll differently */
    disk_install();
    play(&(struct scenario){.is_first_start = true});
    disk_save();
    devices_save();
    totals = (struct totals){0};
}
