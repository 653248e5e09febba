#include "bot/engine/go.h"

#include "bot/engine/levels.h"
#include "bot/engine/output.h"
#include "bot/engine/words.h"
#include "rules/uci.h"

#include <string.h>

enum {
    LAG_MILLISECONDS = 20, /* kept back for the answer to reach whoever holds the clock */
    EXPECTED_MOVES_TO_GO = 25,
};

/* Beyond any real limit, and small enough to do sums with. */
#define LARGEST_NUMBER (INT64_C(1) << 50)

static const char *const number_names[GO_NUMBER_COUNT] = {
    [GO_DEPTH] = "depth",          [GO_NODES] = "nodes",          [GO_MATE] = "mate",
    [GO_MOVE_TIME] = "movetime",   [GO_WHITE_TIME] = "wtime",     [GO_BLACK_TIME] = "btime",
    [GO_WHITE_INCREMENT] = "winc", [GO_BLACK_INCREMENT] = "binc", [GO_MOVES_TO_GO] = "movestogo",
};

static int64_t at_most(int64_t value, int64_t limit)
{
    return value < limit ? value : limit;
}

static int64_t at_least(int64_t value, int64_t limit)
{
    return value > limit ? value : limit;
}

/* False if `name` is not the name of a number. */
static bool read_number(struct go *go, const char *name, char **rest, FILE *output)
{
    for (int i = 0; i < GO_NUMBER_COUNT; i++) {
        if (strcmp(name, number_names[i]) != 0)
            continue;
        const char *text = words_next(rest);
        int64_t number;
        if (words_number(text, &number)) /* an overstepped clock is sent as a negative time */
            go->numbers[i] = at_most(at_least(number, 0), LARGEST_NUMBER);
        else
            output_line(output, "info string go %s needs a whole number, not \"%.40s\"", name,
                        text);
        return true;
    }
    return false;
}

struct go go_read(char *arguments, const struct position *pos, FILE *output)
{
    struct go go = {0};
    for (int i = 0; i < GO_NUMBER_COUNT; i++)
        go.numbers[i] = GO_ABSENT;

    bool listing_moves = false;
    for (const char *word; *(word = words_next(&arguments));) {
        struct move move;
        if (strcmp(word, "infinite") == 0 || strcmp(word, "ponder") == 0) {
            go.infinite = true;
        } else if (strcmp(word, "searchmoves") == 0) {
            listing_moves = true;
        } else if (listing_moves && uci_read(pos, word, &move)) {
            if (!moves_contain(&go.only, move))
                go.only.moves[go.only.count++] = move;
        } else if (!read_number(&go, word, &arguments, output)) {
            output_line(output, "info string go ignores \"%.40s\": it is not %s", word,
                        listing_moves ? "a legal move" : "a known limit");
        }
    }
    return go;
}

static int64_t tighten(int64_t limit, int64_t asked)
{
    if (asked == GO_ABSENT)
        return limit;
    return at_least(limit ? at_most(limit, asked) : asked, 1);
}

struct search_request go_request(const struct go *go, int level, uint32_t seed,
                                 const struct position *pos)
{
    int64_t depth = go->numbers[GO_DEPTH], nodes = go->numbers[GO_NODES];
    bool on_clock = go->numbers[pos->turn == WHITE ? GO_WHITE_TIME : GO_BLACK_TIME] != GO_ABSENT;
    bool timed = on_clock || go->infinite || go->numbers[GO_MOVE_TIME] != GO_ABSENT;
    struct search_request request = level_request(level, seed, pos);
    if (level == HIGHEST_LEVEL && (timed || depth != GO_ABSENT || nodes != GO_ABSENT))
        /* A timed search cannot be repeated anyway, and only a clock keeps the time saved. */
        request = (struct search_request){.remember = timed,
                                          .stop_when_obvious = on_clock && !go->infinite};
    request.depth = (int)tighten(request.depth, at_most(depth, MAX_DEPTH));
    request.nodes = tighten(request.nodes, nodes);
    request.only = &go->only;
    return request;
}

static int64_t less_lag(int64_t milliseconds)
{
    return milliseconds - at_most(LAG_MILLISECONDS, milliseconds / 50);
}

struct time_plan go_time_plan(const struct go *go, enum colour turn)
{
    struct time_plan plan = {INT64_MAX, INT64_MAX};
    if (go->infinite)
        return plan;

    int64_t left = go->numbers[turn == WHITE ? GO_WHITE_TIME : GO_BLACK_TIME];
    if (left != GO_ABSENT) {
        int64_t increment = go->numbers[turn == WHITE ? GO_WHITE_INCREMENT : GO_BLACK_INCREMENT];
        int64_t moves = go->numbers[GO_MOVES_TO_GO];
        left = at_least(left - LAG_MILLISECONDS, 0);
        moves = moves > 0 ? at_most(moves, EXPECTED_MOVES_TO_GO) : EXPECTED_MOVES_TO_GO;
        int64_t share = left / moves + at_least(increment, 0) * 3 / 4;
        plan.deadline = at_most(2 * share, left * 2 / 3);
        plan.last_start = at_most(share * 2 / 3, plan.deadline);
    }
    if (go->numbers[GO_MOVE_TIME] != GO_ABSENT)
        plan.deadline = at_most(plan.deadline, less_lag(go->numbers[GO_MOVE_TIME]));
    return plan;
}
