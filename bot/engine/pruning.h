/* bot/engine/pruning.h - which moves a search skips, and which it searches less deeply.
 *     if (is_futile(searcher, &node, &picker, move)) continue;
 *     path_play(searcher, node.ply, move);
 *     int depth = node.depth - 1 - reduction_for(searcher, &node, move); */
#ifndef BOT_ENGINE_PRUNING_H
#define BOT_ENGINE_PRUNING_H

#include "bot/engine/node.h"

/* Fills the searcher's table of reductions, which no search changes. */
void pruning_prepare(struct searcher *searcher);

/* Whether the node has tried enough, or stands so badly, that only forcing moves are of use. */
bool is_past_quiets(const struct searcher *searcher, const struct node *node,
                    const struct picker *picker);

/* Whether the move last picked is too unpromising to search. */
bool is_futile(const struct searcher *searcher, const struct node *node,
               const struct picker *picker, struct move move);

/* Losing captures, and quiet moves late in the order, are searched less deeply, until they prove
 * good. The move has been played. */
int reduction_for(const struct searcher *searcher, const struct node *node, struct move move);

/* Whether the side to move would be mated at once if it passed, other than by castling. */
bool faces_mate_in_one(const struct position *pos);

/* Whether the side to move has a king that cannot step and one piece at most, so that having to
 * move may be its ruin. */
bool is_cornered(const struct position *pos);

#endif
