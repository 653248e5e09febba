#include "bot/cli/cli.h"
#include "bot/engine/protocol.h"

#include <stdio.h>
#include <unistd.h>

int cli_uci(__attribute__((unused)) const struct call *call)
{
    return engine_serve_uci(STDIN_FILENO, stdout);
}
