#include "store/restore.h"
#include "bot/cli/cli.h"
#include "bot/matrix/stored_keys.h"
#include "bot/service/config.h"
#include "bot/service/installation.h"
#include "store/backup.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void tell(const char *source, const char *database, const struct restoration *done)
{
    printf("restored %s from %s%s\n", database, source,
           done->has_brought_key ? ", with the Matrix key" : "");
    if (done->kept[0])
        printf("what was there is kept as %s; delete %s* once all is well\n", done->kept,
               done->kept);
    if (done->lacks_key)
        cli_fail("there is no Matrix key at %s" KEY_FILE_ENDING ". If you have the key file, put "
                 "it there and restore again before the bot starts. Without it, players are warned "
                 "that the bot's device is unverified",
                 source);
}

/* Even a database that was no backup loses its device: nothing shows that it is the latest. */
int cli_restore_file(const char *source, const char *database)
{
    struct restoration done;
    bool is_installed = strncmp(database, INSTALLED_FOLDER "/", strlen(INSTALLED_FOLDER "/")) == 0;
    if (is_installed && !installation_give(INSTALLED_FOLDER))
        return cli_fail("cannot give " INSTALLED_FOLDER " to " SERVICE_USER ": %s",
                        strerror(errno));
    if (!store_restore(source, database, (const char *const[]){DEVICE_TOPICS, NULL}, &done))
        return cli_fail("cannot restore %s: %s", source, done.error);
    tell(source, database, &done);
    if (!installation_give_database(database))
        return cli_fail("cannot give %s to " SERVICE_USER ": %s", database, strerror(errno));
    return EXIT_SUCCESS;
}

int cli_restore(const struct call *call)
{
    struct config config;
    const char *database =
        config_load(&config, call->config) ? config_database(&config, false) : NULL;
    unfinished_handle_signals();
    int status = database ? cli_restore_file(call->operands[0], database) : EXIT_FAILURE;
    if (status == EXIT_SUCCESS && config.values[SETTING_MATRIX_TOKEN])
        puts("the bot becomes a new Matrix device, so CHATMATE_MATRIX_TOKEN needs a new token");
    config_free(&config);
    return status;
}
