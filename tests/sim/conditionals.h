/* tests/sim/conditionals.h - players who agree on some moves, and leave all but the first to /if.
 * The one who waits sends the line with a branch that is never played; at times the other sends it
 * too. Once the bot has confirmed that, the first move is typed, and the record takes them all. */
#ifndef TESTS_SIM_CONDITIONALS_H
#define TESTS_SIM_CONDITIONALS_H

#include "tests/sim/players.h"

/* Whether the player to move must wait for lines to be confirmed, or for the other to catch up. */
bool lines_hold_up(const struct table *table);

/* If the plan has lines at this move, fills in what each side is to send, or NULL, and returns
 * true, once. */
bool lines_prepare(struct table *table, const char *commands[2]);

/* The move to make now: the line's first whenever it is legal, to tempt a line that was kept.
 * After it is in the record, lines_play adds those that must follow. */
struct move lines_next_move(const struct table *table);
void lines_play(struct table *table);

#endif
