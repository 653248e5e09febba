#include "bot/engine/thinking.h"

#include "bot/engine/levels.h"
#include "bot/engine/output.h"
#include "bot/engine/words.h"

#include <time.h>

struct thinking {
    struct input *input;
    FILE *output;
    bool infinite;
    int64_t started;
    struct time_plan plan;
    int64_t nodes_reported;
};

static int64_t now_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int64_t elapsed(const struct thinking *thinking)
{
    return now_milliseconds() - thinking->started;
}

/* Whether the waiting lines end the search. A `stop` stays among them, and later does nothing. */
static bool input_ends_search(struct thinking *thinking, int64_t nodes)
{
    struct input *input = thinking->input;
    for (const char *kept = NULL, *line; (line = input_peek(input, kept));) {
        if (words_begin_with(line, "stop") || words_begin_with(line, "ponderhit"))
            return true;
        if (words_begin_with(line, "go"))
            return thinking->infinite;
        if (words_begin_with(line, "quit"))
            return thinking->infinite || nodes >= level_nodes(HIGHEST_LEVEL);
        if (words_begin_with(line, "isready")) {
            output_line(thinking->output, "readyok");
            input_remove(input, line);
        } else {
            kept = line;
        }
    }
    return thinking->infinite && input_is_exhausted(input);
}

static bool should_stop(void *context, int64_t nodes)
{
    struct thinking *thinking = context;
    input_fill(thinking->input, false);
    return input_ends_search(thinking, nodes) || ferror(thinking->output) ||
           elapsed(thinking) >= thinking->plan.deadline;
}

static bool on_depth(void *context, const struct search_result *result)
{
    struct thinking *thinking = context;
    output_progress(thinking->output, result, elapsed(thinking));
    thinking->nodes_reported = result->nodes;
    return elapsed(thinking) < thinking->plan.last_start;
}

void think(struct searcher *searcher, const struct record *game, const struct go *go,
           struct search_request request, struct input *input, FILE *output)
{
    struct thinking thinking = {.input = input,
                                .output = output,
                                .infinite = go->infinite,
                                .started = now_milliseconds(),
                                .plan = go_time_plan(go, game->now.turn),
                                .nodes_reported = -1};
    request.watcher = (struct search_watcher){&thinking, should_stop, on_depth};
    struct search_result result = search(searcher, game, &request);
    if (result.nodes != thinking.nodes_reported)
        output_progress(output, &result, elapsed(&thinking));

    /* UCI forbids answering an infinite search unasked, even one that has run out of depth. */
    while (go->infinite && !should_stop(&thinking, result.nodes))
        input_fill(input, true);
    output_best_move(output, result.line.moves[0]);
}
