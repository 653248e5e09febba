/* bot/engine/search.h - finds a move by searching ever deeper until a limit is reached.
 * Unless it is asked to remember earlier searches, or the watcher stops it, the same game, request
 * and table size give the same result. Nothing here reads a clock.
 *     struct searcher *searcher = searcher_new(16);
 *     struct search_request request = {.depth = 8};
 *     struct move best = search(searcher, &game, &request).line.moves[0];
 *     searcher_free(searcher); */
#ifndef BOT_ENGINE_SEARCH_H
#define BOT_ENGINE_SEARCH_H

#include "bot/engine/search_request.h"
#include "rules/record.h"

/* The memory of a search. NULL if there is not enough. */
struct searcher *searcher_new(int table_megabytes);
void searcher_free(struct searcher *searcher);

/* False, with the old table kept, if memory runs out. */
bool searcher_resize(struct searcher *searcher, int table_megabytes);

/* The next search starts afresh, even if it asks to remember. */
void searcher_forget(struct searcher *searcher);

/* Searches the end of `game`, whose earlier positions count towards repetition. It gives a move
 * whenever one is legal, even in a position that the rules call drawn. */
struct search_result search(struct searcher *searcher, const struct record *game,
                            const struct search_request *request);

#endif
