#include "bot/cli/cli.h"
#include "store/census.h"
#include "store/vitals.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_census(const struct census *census)
{
    /* A row without `about` is another sample of the metric above it. */
    const struct {
        const char *name, *labels, *type, *about;
        int64_t value;
    } rows[] = {
        {"games", "{state=\"live\"}", "gauge", "Games against people and the computer.",
         census->live_games},
        {"games", "{state=\"finished\"}", .value = census->finished_games},
        {"people", "", "gauge", "People who have used the bot.", census->people},
        {"chats", "", "gauge", "Chats that the bot is in.", census->chats},
        {"challenges", "", "gauge", "Open challenges and invitations.", census->challenges},
        {"queue_depth", "{queue=\"inbox\"}", "gauge", "Events, replies and jobs that wait.",
         census->inbox},
        {"queue_depth", "{queue=\"outbox\"}", .value = census->outbox},
        {"queue_depth", "{queue=\"jobs\"}", .value = census->jobs},
        {"puzzles", "", "gauge", "Imported puzzles.", census->puzzles},
        {"openings", "", "gauge", "Imported names of openings.", census->openings},
        {"warnings_total", "", "counter", "Warnings that the service has logged.",
         census->warnings},
        {"errors_total", "", "counter", "Errors that the service has logged.", census->errors},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (rows[i].about)
            printf("# HELP chatmate_%s %s\n# TYPE chatmate_%s %s\n", rows[i].name, rows[i].about,
                   rows[i].name, rows[i].type);
        printf("chatmate_%s%s %" PRId64 "\n", rows[i].name, rows[i].labels, rows[i].value);
    }
}

static void print_last_polls(const struct last_poll *polls, int count)
{
    puts("# HELP chatmate_last_poll_timestamp_seconds When a poll last worked, to within six "
         "minutes; 0 for never.\n"
         "# TYPE chatmate_last_poll_timestamp_seconds gauge");
    for (const struct last_poll *poll = polls; count-- > 0; poll++) {
        fputs("chatmate_last_poll_timestamp_seconds{account=\"", stdout);
        for (const char *next = poll->account; *next; next++)
            printf("%s%c", *next == '"' || *next == '\\' ? "\\" : "", *next);
        printf("\"} %" PRId64 "\n", poll->at / 1000);
    }
}

static void print_reply_times(const struct reply_times *times)
{
    puts("# HELP chatmate_reply_milliseconds From taking up an event until the platform has "
         "accepted an "
         "answer.\n"
         "# TYPE chatmate_reply_milliseconds histogram");
    int64_t total_ms = 0, count = reply_times_within(times, INT64_MAX);
    for (int band = 0; band < REPLY_TIME_BANDS; band++) {
        int64_t limit = reply_time_limits_ms[band];
        total_ms += times->total_ms[band];
        if (limit != INT64_MAX)
            printf("chatmate_reply_milliseconds_bucket{le=\"%" PRId64 "\"} %" PRId64 "\n", limit,
                   reply_times_within(times, limit));
    }
    printf("chatmate_reply_milliseconds_bucket{le=\"+Inf\"} %" PRId64 "\n", count);
    printf("chatmate_reply_milliseconds_sum %" PRId64 "\n", total_ms);
    printf("chatmate_reply_milliseconds_count %" PRId64 "\n", count);
}

/* False, with nothing printed, if the store cannot be read. */
static bool print_all(struct store *store)
{
    int accounts = 0;
    struct census census = census_take(store);
    const struct last_poll *polls = last_polls(store, &accounts);
    struct reply_times times = reply_times_read(store);
    if (!store_check(store))
        return false;
    print_census(&census);
    print_last_polls(polls, accounts);
    print_reply_times(&times);
    return true;
}

int cli_stats(const struct call *call)
{
    struct store *store = cli_open_store(call, store_open_to_read);
    if (!store)
        return EXIT_FAILURE;
    int status = EXIT_SUCCESS;
    if (!store_is_current(store) && !store_failed(store))
        status =
            cli_fail("the database is from an older chatmate; start the bot once to migrate it");
    else if (!print_all(store))
        status = cli_fail("cannot read the database: %s", store_error(store));
    store_close(store);
    return status;
}
