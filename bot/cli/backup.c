#include "store/backup.h"
#include "bot/base/clock.h"
#include "bot/cli/cli.h"
#include "bot/matrix/stored_keys.h"
#include "bot/service/config.h"
#include "store/daily_backup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A device's ratchets cannot be wound back, so a restored bot must become a new device. */
static const char *const left_out[] = {DEVICE_TOPICS, NULL};

static int tell_of_copy(const char *path, const char *key_file)
{
    printf("copied the database to %s\n", path);
    if (access(key_file, F_OK) == 0)
        printf("copied the Matrix key to %s" KEY_FILE_ENDING "\n", path);
    return EXIT_SUCCESS;
}

static int back_up_to(const char *path, const char *database, const char *key_file)
{
    char error[STORE_ERROR_SIZE];
    struct store *store = store_open_to_read(database, error);
    if (!store)
        return cli_fail("cannot use the database %s: %s", database, error);
    backup_write(store, path, &(struct backup_terms){.left_out = left_out, .key_file = key_file});
    int status = store_check(store)
                     ? tell_of_copy(path, key_file)
                     : cli_fail("cannot copy the database to %s: %s", path, store_error(store));
    store_close(store);
    return status;
}

static int back_up_daily(const char *database, const char *key_file)
{
    char path[PATH_MAX], error[STORE_ERROR_SIZE];
    return daily_backup_make(database, left_out, clock_wall(), path, error)
               ? tell_of_copy(path, key_file)
               : cli_fail("cannot copy the database %s to %s: %s", database, path, error);
}

int cli_backup(const struct call *call)
{
    if (call->is_daily == (call->count > 0))
        return cli_wrong_call(call, call->is_daily ? "give a file or --daily, not both"
                                                   : "an argument is missing");
    if (call->count > 0 && strcmp(call->operands[0], "-") == 0)
        return cli_wrong_call(call, "a backup cannot go to standard output; name a file");
    struct config config;
    const char *database =
        config_load(&config, call->config) ? config_database(&config, false) : NULL;
    int status = EXIT_FAILURE;
    if (database) {
        const char *key_file = scratch_join(&config.scratch, database, KEY_FILE_ENDING);
        unfinished_handle_signals();
        status = call->is_daily ? back_up_daily(database, key_file)
                                : back_up_to(call->operands[0], database, key_file);
    }
    config_free(&config);
    return status;
}
