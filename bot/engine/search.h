/* bot/engine/search.h - finds a move by searching ever deeper until a limit is reached.
 * Unless it is asked to remember earlier searches, or the watcher stops it, the same game, request
 * and table size give the same result. Nothing here reads a clock.
 *     struct searcher *searcher = searcher_new(16);
 *     struct search_request request = {.depth = 8};
 *     struct move best = search(searcher, &game, &request).line.moves[0];
 *     searcher_free(searcher); */
#ifndef BOT_ENGINE_SEARCH_H
#define BOT_ENGINE_SEARCH_H

#include "bot/engine/handicap.h"
#include "bot/engine/score.h"
#include "rules/moves.h"
#include "rules/record.h"

enum { MAX_DEPTH = 100 };

struct line {
    int length;
    struct move moves[MAX_PLY];
};

struct search_result {
    struct line line; /* the best play found; empty, and NO_MOVE first, if no move is legal */
    int score;        /* without the handicap's bonus */
    int depth;
    int64_t nodes;
};

/* Either function may be NULL. */
struct search_watcher {
    void *context;
    /* Asked about once a millisecond. */
    bool (*should_stop)(void *context, int64_t nodes);
    /* Told of each finished depth; false ends the search. */
    bool (*on_depth)(void *context, const struct search_result *result);
};

/* Every limit lets depth 1 finish, unless that alone takes thousands of nodes. */
struct search_request {
    int depth; /* 0 for no limit, as for the next field */
    int64_t nodes;
    bool stop_when_obvious;       /* at a lone legal move, or a mate that is beyond doubt */
    bool remember;                /* builds on the searches before it, if they too remembered */
    const struct move_list *only; /* the legal moves to choose from; NULL or empty for all */
    struct handicap handicap;
    struct search_watcher watcher;
};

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
