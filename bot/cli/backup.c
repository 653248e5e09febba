#include "store/backup.h"
#include "bot/cli/cli.h"
#include "bot/matrix/stored_keys.h"

#include <stdio.h>
#include <stdlib.h>

/* A device's ratchets cannot be wound back, so a restored bot must become a new device. */
int cli_backup(const struct call *call)
{
    const char *path = call->operands[0];
    struct store *store = cli_open_store(call, store_open_to_read);
    if (!store)
        return EXIT_FAILURE;
    int status = EXIT_SUCCESS;
    if (store_backup(store, path, (const char *const[]){DEVICE_TOPICS, NULL}))
        printf("copied the database to %s\n", path);
    else
        status = cli_fail("cannot copy the database to %s: %s", path, store_error(store));
    store_close(store);
    return status;
}
