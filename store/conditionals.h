/* store/conditionals.h - each player's conditional lines in a live game.
 * A line is moves in UCI with spaces between, from the position as it stands: whoever stores a move
 * must shorten or drop the lines. The schema drops them when the game ends or a move is taken back.
 */
#ifndef STORE_CONDITIONALS_H
#define STORE_CONDITIONALS_H

#include "store/store.h"

struct conditional_list {
    const char **lines;
    int count;
};

/* In the order in which they were set. */
struct conditional_list conditionals_of(struct store *store, int64_t game, int colour);

/* Replaces that player's. */
void conditionals_set(struct store *store, int64_t game, int colour, struct conditional_list list);

#endif
