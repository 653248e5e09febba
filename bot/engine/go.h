/* bot/engine/go.h - the arguments of UCI's `go`, and the search and time that they allow.
 *     struct go go = go_read(arguments, &game.now, output);
 *     struct search_request request = go_request(&go, level, seed, &game.now); */
#ifndef BOT_ENGINE_GO_H
#define BOT_ENGINE_GO_H

#include "bot/engine/search.h"

#include <stdio.h>

enum go_number {
    GO_DEPTH,
    GO_NODES,
    GO_MATE,
    GO_MOVE_TIME,
    GO_WHITE_TIME,
    GO_BLACK_TIME,
    GO_WHITE_INCREMENT,
    GO_BLACK_INCREMENT,
    GO_MOVES_TO_GO,
    GO_NUMBER_COUNT
};

enum { GO_ABSENT = -1 };

struct go {
    int64_t numbers[GO_NUMBER_COUNT]; /* GO_ABSENT, or at least 0; times are in milliseconds */
    bool infinite;
    struct move_list only;
};

/* Milliseconds from the `go`; INT64_MAX for no limit. */
struct time_plan {
    int64_t last_start; /* no new depth is begun after this */
    int64_t deadline;
};

/* Takes `arguments` apart. What makes no sense is left out, with an `info string` to `output`. */
struct go go_read(char *arguments, const struct position *pos, FILE *output);

/* The level's search within the limits of `go`, which the result borrows. At the highest level any
 * limit, or `infinite`, replaces the budget and the taste. */
struct search_request go_request(const struct go *go, int level, uint32_t seed,
                                 const struct position *pos);

struct time_plan go_time_plan(const struct go *go, enum colour turn);

#endif
