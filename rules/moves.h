/* rules/moves.h - the two move lists: what the pieces could do, and what is legal.
 * Players are only ever shown the second; the difference says why a move is refused.
 * Castling is on either list only when every one of its conditions holds. A promotion is four
 * moves. Nothing here allocates.
 *     struct move_list legal;
 *     moves_legal(&pos, &legal); */
#ifndef RULES_MOVES_H
#define RULES_MOVES_H

#include "rules/position.h"

/* Nine queens and the other seven pieces, each on its best square, have fewer moves than this. */
enum { MAX_MOVES = 324 };

struct move_list {
    int count;
    struct move moves[MAX_MOVES];
};

/* Every move that the pieces could make, whether or not it leaves the king attacked. */
void moves_possible(const struct position *pos, struct move_list *out);

/* Those of them that leave the mover's king safe. */
void moves_legal(const struct position *pos, struct move_list *out);

/* The legal captures and promotions alone. */
void moves_forcing(const struct position *pos, struct move_list *out);

/* The length of the legal list, found without building it. */
int moves_count_legal(const struct position *pos);

bool moves_contain(const struct move_list *list, struct move move);

/* The number of move sequences of `depth` half-moves, the usual check of a move generator. */
uint64_t perft(const struct position *pos, int depth);

#endif
