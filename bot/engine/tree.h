/* bot/engine/tree.h - the alpha-beta search below the root. Only search.c uses it.
 *     path_play(searcher, 0, move);
 *     int score = -tree_search(searcher, 1, depth - 1, -beta, -alpha); */
#ifndef BOT_ENGINE_TREE_H
#define BOT_ENGINE_TREE_H

#include "bot/engine/path.h"

/* The score of the frame at `ply`: exact between alpha and beta, and a bound outside them. */
int tree_search(struct searcher *searcher, int ply, int depth, int alpha, int beta);

#endif
