/* The alerts and the pulse that take minutes to come, on a clock of our own. */
#include "bot/base/text.h"
#include "bot/service/alerts.h"
#include "bot/service/pulse.h"
#include "store/backup_status.h"
#include "store/people.h"
#include "tests/unit/temporary_store.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

static int64_t now, free_megabytes;
static struct temporary_store temporary;
static struct platform own, other;
static struct venue venue;
static struct alerts *alerts;
static int64_t chat;
static int alarms;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
int64_t __wrap_clock_steady(void);
int64_t __wrap_clock_steady(void)
{
    return now;
}

int64_t __wrap_store_free_megabytes(const struct store *store);
int64_t __wrap_store_free_megabytes(__attribute__((unused)) const struct store *store)
{
    return free_megabytes;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* The first try is lost. */
static void raise_alarm(struct platform *platform, const char *address, const char *text,
                        struct alarm *alarm)
{
    assert_true(platform == &own && text_equal(address, "7") &&
                strstr(text, "database has failed"));
    alarm->ended(alarm, ++alarms > 1);
}

static void add_platform(struct platform *platform, const char *name)
{
    static const struct platform_kind kind = {.raise_alarm = raise_alarm};
    *platform = (struct platform){.kind = &kind,
                                  .account = account_open(temporary.store, name),
                                  .traits.name = name,
                                  .state = PLATFORM_READY};
    venue.platforms[venue.platform_count++] =
        (struct venue_platform){.account = platform->account.id, .traits = &platform->traits};
    alerts_watch(alerts, platform);
}

static int set_up(__attribute__((unused)) void **state)
{
    now = HOURS(1);
    free_megabytes = 1000;
    temporary = temporary_store_open();
    venue = (struct venue){.store = temporary.store, .operators = "7", .database = temporary.path};
    alerts = alerts_open(&venue);
    add_platform(&own, "Own");
    add_platform(&other, "Other");
    person_save(temporary.store, own.account.id, "7", "Olga", NULL, NULL);
    chat = chat_open(temporary.store, own.account.id, "7", false).id;
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    struct scratch scratch = {0};
    alerts_close(alerts);
    unlink(scratch_join(&scratch, temporary.path, ".alerts"));
    scratch_free(&scratch);
    temporary_store_remove(&temporary);
    return 0;
}

/* A turn a minute, after which the operator has been told just that, or with NULL nothing. */
static void after(int minutes, bool other_works, const char *words)
{
    while (minutes-- > 0) {
        now += MINUTES(1);
        listening_time_heard(&own.listening, false);
        other.listening.heard_at = other_works ? now : 0;
        store_begin(temporary.store);
        alerts_record(alerts);
        assert_true(store_commit(temporary.store));
        alerts_settle(alerts);
    }
    struct reply reply;
    assert_int_equal(outbox_count(temporary.store, chat, 9), words != NULL);
    if (words && outbox_first(temporary.store, chat, &reply))
        assert_non_null(strstr(reply.news, words));
    outbox_clear(temporary.store, chat);
}

TEST(an_outage_is_told_after_five_minutes_and_a_hiccup_never)
{
    after(4, false, NULL);
    after(1, true, NULL);
    after(4, false, NULL);
    after(1, false, "Other does not work");
    after(60, false, NULL);
    after(1, true, "Other works");
}

TEST(a_disk_that_hovers_at_the_mark_is_told_of_once)
{
    free_megabytes = 49;
    after(1, true, "nearly full");
    free_megabytes = 60;
    after(5, true, NULL);
    free_megabytes = 10;
    after(5, true, NULL);
    free_megabytes = 100;
    after(1, true, "room again");
}

TEST(a_failing_database_is_told_of_until_that_arrives_and_mended_after_a_calm)
{
    alerts_store_failed(alerts, false);
    assert_int_equal(alarms, 0);
    for (int i = 0; i < 5; i++)
        alerts_store_failed(alerts, true);
    assert_int_equal(alarms, 2);
    after(4, true, NULL);
    after(1, true, "works again");
    alerts_store_failed(alerts, true);
    assert_int_equal(alarms, 3);
}

TEST(an_overdue_backup_is_told_of_once_the_timer_has_had_an_hour)
{
    struct scratch scratch = {0};
    const char *folder = scratch_join(&scratch, temporary.path, BACKUP_FOLDER_ENDING);
    const char *copy = scratch_join(&scratch, folder, "/2001-01-01.db");
    assert_int_equal(mkdir(folder, 0700), 0);
    close(creat(copy, 0600));
    assert_int_equal(utimensat(AT_FDCWD, copy, (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
    after(59, true, NULL);
    after(1, true, "backup is overdue");
    after(5, true, NULL);
    assert_int_equal(utimensat(AT_FDCWD, copy, NULL, 0), 0);
    after(1, true, "Latest backup");
    unlink(copy);
    rmdir(folder);
    scratch_free(&scratch);
}

TEST(an_idle_bot_stores_its_poll_twelve_times_an_hour)
{
    struct pulse pulse = {0};
    struct reply_times times = {0};
    int writes = 0;
    for (int64_t end = now + HOURS(1); now < end; now += SECONDS(50)) {
        listening_time_heard(&own.listening, false);
        pulse_record(&pulse, &own, &times);
        writes += pulse.has_recorded;
        pulse_settle(&pulse, &times);
    }
    assert_int_equal(writes, 12);
}

#define WITH_BOT(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_BOT(an_outage_is_told_after_five_minutes_and_a_hiccup_never),
        WITH_BOT(a_disk_that_hovers_at_the_mark_is_told_of_once),
        WITH_BOT(a_failing_database_is_told_of_until_that_arrives_and_mended_after_a_calm),
        WITH_BOT(an_overdue_backup_is_told_of_once_the_timer_has_had_an_hour),
        WITH_BOT(an_idle_bot_stores_its_poll_twelve_times_an_hour)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
