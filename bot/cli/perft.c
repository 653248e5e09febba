#include "bot/cli/cli.h"
#include "rules/moves.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DEPTH = 20 };

int cli_perft(const struct call *call)
{
    char *end = NULL;
    long depth = strtol(call->operands[0], &end, 10);
    if (*end || end == call->operands[0] || depth < 0 || depth > MAX_DEPTH)
        return cli_wrong_call(call, "DEPTH must be a whole number from 0 to 20");
    struct position pos;
    if (!cli_position(call, 1, &pos))
        return EXIT_FAILURE;
    printf("%" PRIu64 "\n", perft(&pos, (int)depth));
    return EXIT_SUCCESS;
}
