#include "bot/base/log.h"
#include "bot/cli/cli.h"
#include "bot/service/config.h"
#include "bot/service/systemd.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int cli_run(const struct call *call)
{
    struct config config;
    log_set_level(LOG_ERROR); /* the subcommand reads the settings again, and gives the warnings */
    bool is_sound = config_load(&config, call->config);
    bool has_platform = config_has_platform(&config);
    config_free(&config);
    log_set_level(LOG_INFO);
    if (!is_sound)
        return systemd_give_up();
    if (has_platform)
        return cli_serve(call);
    puts("To connect Telegram, get a token from @BotFather and run: CHATMATE_TELEGRAM_TOKEN=... "
         "make run");
    printf("Or be guided, for Matrix too: %s setup\n", program_invocation_name);
    return cli_console(call);
}
