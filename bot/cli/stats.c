#include "bot/cli/cli.h"
#include "store/census.h"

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

int cli_stats(const struct call *call)
{
    struct store *store = cli_open_store(call, store_open_to_read);
    if (!store)
        return EXIT_FAILURE;
    int status = EXIT_SUCCESS;
    struct census census = store_is_current(store) ? census_take(store) : (struct census){0};
    if (!store_is_current(store) && !store_failed(store))
        status =
            cli_fail("the database is from an older chatmate; start the bot once to migrate it");
    else if (!store_check(store))
        status = cli_fail("cannot read the database: %s", store_error(store));
    else
        print_census(&census);
    store_close(store);
    return status;
}
