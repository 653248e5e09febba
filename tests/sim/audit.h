/* tests/sim/audit.h - after a run, holds the database against the players' own record.
 * It reads with SQL of its own, so that a bug in store/ cannot hide itself. */
#ifndef TESTS_SIM_AUDIT_H
#define TESTS_SIM_AUDIT_H

/* `events` is how many the servers had for the bot. */
void audit(const char *database, int events);

#endif
