/* tests/sim/admin.h - a host who is the admin of a Telegram group: they pair themselves with the
 * guest, and annul the game once it is over. They name it as game 1, so it is a run's only table.
 */
#ifndef TESTS_SIM_ADMIN_H
#define TESTS_SIM_ADMIN_H

#include "tests/sim/players.h"

/* Their /pair, without its options. */
const char *admin_proposal(const struct table *table);

/* Whether they have read the result, and not yet annulled it. */
bool annulment_is_due(const struct table *table);

/* Annuls it in the players' record, and returns what to say. */
const char *annulment_step(struct table *table);

/* How many events the bot has made for itself, one for each time that it asked who is an admin. */
int admin_checks(void);

#endif
