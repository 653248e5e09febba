#include "tests/sim/engines.h"

#include "bot/service/child.h"
#include "bot/service/worker_pool.h"
#include "rules/uci.h"
#include "tests/sim/repertoire.h"
#include "tests/sim/world.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_DESCRIPTOR = 1 << 20 }; /* far from any real one */

static struct engine {
    bool is_started, dies;
    const char *unsaid; /* NULL unless it has been asked */
    int64_t speaks_at;
} engines[MAX_WORKERS];

static struct engine *engine_of(const struct child *child)
{
    return &engines[child->socket - FIRST_DESCRIPTOR];
}

bool child_start_self(struct child *child, UNUSED const char *subcommand)
{
    int slot = 0;
    while (engines[slot].is_started)
        slot++;
    if (fault_strikes()) {
        totals.engine_faults++;
        errno = EAGAIN;
        return false;
    }
    engines[slot] = (struct engine){.is_started = true, .speaks_at = NEVER};
    *child = (struct child){.pid = 1, .socket = FIRST_DESCRIPTOR + slot};
    return true;
}

bool child_start_command(struct child *child, const char *command)
{
    return child_start_self(child, command);
}

static const char *search(const char *commands)
{
    const char *moves = strstr(commands, " moves ");
    moves = moves ? moves + strlen(" moves ") : "";
    struct position start = position_start();
    struct record record = record_start(&start);
    if (!uci_play_all(&record, scratch_copy(&world.scratch, moves, strcspn(moves, "\n"))))
        fail("games", "an engine was asked about an illegal game");
    char uci[UCI_SIZE];
    uci_write(repertoire_move(&record, (enum aim)roll(AIMS)), uci);
    record_free(&record);
    return scratch_printf(&world.scratch, "readyok\ninfo depth 1 score cp 0\nbestmove %s\n", uci);
}

static void go_wrong(struct engine *engine)
{
    static const char *const answers[] = {"bestmove a1a1\n", "bestmove (none)\n", "bestmove e2",
                                          ""};
    engine->unsaid = answers[roll(COUNT(answers))];
    engine->dies = one_in(2);
    totals.engine_faults++;
    trace("an engine will say \"%.*s\" and %s", (int)strcspn(engine->unsaid, "\n"), engine->unsaid,
          engine->dies ? "die" : "hang");
}

bool child_send(const struct child *child, const char *text)
{
    struct engine *engine = engine_of(child);
    if (engine->dies) {
        errno = EPIPE;
        return false;
    }
    if (!strstr(text, "\ngo"))
        return true;
    engine->unsaid = search(text);
    engine->speaks_at = world.now + between(1, SECONDS(2));
    if (fault_strikes())
        go_wrong(engine);
    else
        engine->dies = fault_strikes(); /* once it is idle */
    return true;
}

void child_close_input(UNUSED const struct child *child)
{
    fail("protocol", "animations are not simulated");
}

/* Output comes in pieces that end anywhere. */
bool child_read(struct child *child)
{
    struct engine *engine = engine_of(child);
    if (world.now < engine->speaks_at)
        return true;
    size_t left = strlen(engine->unsaid),
           size = left > 0 && one_in(3) ? 1 + (size_t)roll((int)left) : left;
    buffer_add_bytes(&child->output, engine->unsaid, size);
    engine->unsaid += size;
    if (size == left && !engine->dies)
        engine->speaks_at = NEVER;
    return size > 0 || !engine->dies;
}

void child_stop(struct child *child)
{
    if (child->pid)
        engine_of(child)->is_started = false;
    buffer_free(&child->output);
    *child = (struct child){0};
}

int64_t engines_next_output(const int *watched, int count)
{
    int64_t next = NEVER;
    for (int i = 0; i < count; i++)
        if (watched[i] >= FIRST_DESCRIPTOR)
            next = earlier(next, engines[watched[i] - FIRST_DESCRIPTOR].speaks_at);
    return next;
}
