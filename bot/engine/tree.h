/* bot/engine/tree.h - the alpha-beta search below the root. Only search.c uses it.
 *     tree_start(searcher, game, request);
 *     tree_play(searcher, 0, move);
 *     int score = -tree_search(searcher, 1, depth - 1, -beta, -alpha); */
#ifndef BOT_ENGINE_TREE_H
#define BOT_ENGINE_TREE_H

#include "bot/engine/correction.h"
#include "bot/engine/ordering.h"
#include "bot/engine/search.h"
#include "bot/engine/table.h"
#include "rules/ending.h"

/* One position on the line being searched. */
struct frame {
    struct position pos;
    int reversible_plies; /* how far back the same position could have stood */
    bool after_pass, in_check;
    bool expects_cut; /* one of its first moves should refute the move before */
    int evaluation;
    struct hints hints;
    struct line line; /* the best play from here, at nodes with an open window */
};

struct searcher {
    struct table table;
    const struct search_request *request;
    int64_t nodes;
    int root_depth;
    bool may_remember; /* no handicap or other game has coloured the table and histories */
    bool stopped;      /* once set, scores mean nothing */
    struct frame frames[MAX_PLY + 1];
    uint64_t identities[FIFTY_MOVE_PLIES + MAX_PLY + 1]; /* the root's is at FIFTY_MOVE_PLIES */
    struct histories {
        struct history anywhere;
        struct history after_move[2][PIECE_KINDS][64];
        struct history after_no_move;
        struct corrections corrections;
    } histories;
    uint8_t reductions[64][64]; /* by depth and by the moves already searched */
};

/* Fills the tables that no search changes. */
void tree_prepare(struct searcher *searcher);

/* Makes the end of `game` the root. Borrows `request`. */
void tree_start(struct searcher *searcher, const struct record *game,
                const struct search_request *request);

/* Fills the frame after `ply` with the result of a legal move, or of a pass for NO_MOVE. */
void tree_play(struct searcher *searcher, int ply, struct move move);

/* The score of the frame at `ply`: exact between alpha and beta, and a bound outside them. */
int tree_search(struct searcher *searcher, int ply, int depth, int alpha, int beta);

/* Makes `out` the line of `first` followed by `rest`. */
void line_join(struct line *out, struct move first, const struct line *rest);

#endif
