/* bot/base/crash_guard.h - nothing can crash the bot for ever.
 * A crash notes what was in hand, in a file beside the database, and what has been noted twice is
 * skipped. Only the signals of a bug are caught: kill -9, a power cut and a restart note nothing.
 *     if (crash_guard_enter("event", id)) { handle(id); crash_guard_leave(); } */
#ifndef BOT_BASE_CRASH_GUARD_H
#define BOT_BASE_CRASH_GUARD_H

#include <stdbool.h>
#include <stdint.h>

/* Reads the file at `path`, and notes crashes there from now on. Until then nothing is skipped. */
void crash_guard_open(const char *path);

/* Removes the file, once the bot has run long enough to have got past all that is in it. */
void crash_guard_pardon(void);

/* False, after logging it, if the thing must be skipped. `kind` is one word. */
bool crash_guard_enter(const char *kind, int64_t id);

/* The same for a platform's own name of a thing. */
bool crash_guard_enter_named(const char *kind, const char *name);

void crash_guard_leave(void);

#endif
