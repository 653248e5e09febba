/* bot/engine/search_request.h - what a search is asked, and what it answers. */
#ifndef BOT_ENGINE_SEARCH_REQUEST_H
#define BOT_ENGINE_SEARCH_REQUEST_H

#include "bot/engine/handicap.h"
#include "bot/engine/policy.h"
#include "bot/engine/score.h"
#include "rules/moves.h"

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
    struct instinct instinct; /* narrows the choice further, by the handicap's salt */
    struct search_watcher watcher;
};

#endif
