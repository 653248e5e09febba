/* bot/engine/thinking.h - one search, from its `go` to its `bestmove`, with an eye on the clock and
 * on the input. The lines that wait before the next `go` bear on this search:
 *     isready   is answered at once
 *     stop      ends it
 *     quit      ends it if it is infinite, and else once it has had the highest level's budget
 * The others are left for later. An infinite search also ends when no `stop` can come for it. */
#ifndef BOT_ENGINE_THINKING_H
#define BOT_ENGINE_THINKING_H

#include "bot/engine/go.h"
#include "bot/engine/input.h"

/* Replaces the request's watcher with its own. */
void think(struct searcher *searcher, const struct record *game, const struct go *go,
           struct search_request request, struct input *input, FILE *output);

#endif
