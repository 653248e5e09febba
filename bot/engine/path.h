/* bot/engine/path.h - a search's memory, and the positions from its root to the one in hand.
 *     path_start(searcher, game, request);
 *     path_play(searcher, 0, move);
 *     if (path_ends(searcher, 1, &score)) return -score; */
#ifndef BOT_ENGINE_PATH_H
#define BOT_ENGINE_PATH_H

#include "bot/engine/correction.h"
#include "bot/engine/evaluate.h"
#include "bot/engine/ordering.h"
#include "bot/engine/search_request.h"
#include "bot/engine/table.h"
#include "rules/ending.h"
#include "rules/record.h"

/* One position on the line being searched. */
struct frame {
    struct position pos;
    int reversible_plies;      /* how far back the same position could have stood */
    struct move quiet_arrival; /* the move that led here; NO_MOVE if it was not a quiet one */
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
        struct history by_victim[NO_PIECE + 1];
        struct corrections corrections;
    } histories;
    struct evaluation_cache evaluations;
    uint8_t reductions[64][64]; /* by depth and by the moves already searched */
};

/* Makes the end of `game` the root. Borrows `request`. */
void path_start(struct searcher *searcher, const struct record *game,
                const struct search_request *request);

/* Fills the frame after `ply` with the result of a legal move, or of a pass for NO_MOVE. */
void path_play(struct searcher *searcher, int ply, struct move move);

/* Counts the frame as a node. True, with *score filled, if there is nothing to search: a draw, the
 * last frame, or a search that has been stopped. It may leave a mate or a stalemate unnoticed. */
bool path_ends(struct searcher *searcher, int ply, int *score);

/* Makes `out` the line of `first` followed by `rest`. */
void line_join(struct line *out, struct move first, const struct line *rest);

static inline bool has_pieces(const struct position *pos)
{
    return pos->by_colour[pos->turn] & ~(pos->by_piece[PAWN] | pos->by_piece[KING]);
}

static inline int score_without_moves(const struct frame *frame, int ply)
{
    return frame->in_check ? -SCORE_MATE + ply : SCORE_DRAW;
}

#endif
