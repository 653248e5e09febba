#include "bot/setup/setup.h"
#include "bot/cli/cli.h"
#include "bot/setup/terminal.h"

#include <stdlib.h>

int cli_setup(const struct call *call)
{
    if (call->config && !*call->config)
        return cli_wrong_call(call, "--config needs the name of a file");
    if (!terminal_open())
        return cli_fail("setup asks questions, so it needs a terminal. A script can write the "
                        "settings itself, and check them with chatmate doctor");
    return setup_run(call->config) ? EXIT_SUCCESS : EXIT_FAILURE;
}
