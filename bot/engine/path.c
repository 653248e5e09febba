#include "bot/engine/path.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/evaluate.h"

#include <string.h>

enum {
    WATCH_INTERVAL = 1024, /* nodes */
    FIRST_DEPTH_NODES = 20000,
};

static void remember_game(struct searcher *searcher, const struct record *game)
{
    int kept = smaller(game->plies, FIFTY_MOVE_PLIES);
    struct position pos = record_position_at(game, game->plies - kept);
    for (int back = kept; back > 0; back--) {
        searcher->identities[FIFTY_MOVE_PLIES - back] = position_identity(&pos);
        position_play(&pos, game->moves[game->plies - back]);
    }
    searcher->identities[FIFTY_MOVE_PLIES] = position_identity(&pos);

    struct frame *root = &searcher->frames[0];
    root->pos = pos;
    root->reversible_plies = smaller(kept, pos.quiet_plies);
    root->in_check = position_checkers(&pos) != 0;
    root->evaluation = evaluate(&pos);
}

void path_start(struct searcher *searcher, const struct record *game,
                const struct search_request *request)
{
    struct histories *histories = &searcher->histories;
    searcher->request = request;
    searcher->nodes = 0;
    searcher->stopped = false;
    if (request->remember && searcher->may_remember) {
        table_age(&searcher->table);
    } else {
        table_clear(&searcher->table);
        memset(histories, 0, sizeof *histories);
    }
    searcher->may_remember = request->remember;
    for (int ply = 0; ply <= MAX_PLY; ply++)
        searcher->frames[ply].hints =
            (struct hints){.histories = {&histories->anywhere, &histories->after_no_move,
                                         &histories->after_no_move},
                           .by_victim = histories->by_victim};
    remember_game(searcher, game);
}

void path_play(struct searcher *searcher, int ply, struct move move)
{
    const struct frame *frame = &searcher->frames[ply];
    struct frame *next = &searcher->frames[ply + 1];
    struct history *replies = &searcher->histories.after_no_move;

    next->pos = frame->pos;
    next->expects_cut = !frame->expects_cut;
    next->after_pass = move_is_none(move);
    next->quiet_arrival = move_is_quiet(&frame->pos, move) ? move : NO_MOVE;
    if (next->after_pass) {
        position_pass(&next->pos);
        next->reversible_plies = 0;
    } else {
        enum piece mover = piece_on(&frame->pos, move_from(move));
        replies = &searcher->histories.after_move[frame->pos.turn][mover][move_to(move)];
        position_play(&next->pos, move);
        next->reversible_plies = smaller(frame->reversible_plies + 1, next->pos.quiet_plies);
    }
    table_prefetch(&searcher->table, next->pos.key);
    next->in_check = position_checkers(&next->pos) != 0;
    next->hints.histories[HISTORY_AFTER_THEIR_MOVE] = replies;
    next->hints.histories[HISTORY_AFTER_OUR_MOVE] =
        frame->hints.histories[HISTORY_AFTER_THEIR_MOVE];
    searcher->identities[FIFTY_MOVE_PLIES + ply + 1] = position_identity(&next->pos);
}

void line_join(struct line *out, struct move first, const struct line *rest)
{
    out->moves[0] = first;
    memcpy(out->moves + 1, rest->moves, (size_t)rest->length * sizeof *rest->moves);
    out->length = rest->length + 1;
}

static void count_node(struct searcher *searcher)
{
    const struct search_request *request = searcher->request;
    const struct search_watcher *watcher = &request->watcher;
    if (searcher->stopped)
        return;
    int64_t nodes = ++searcher->nodes;
    if (searcher->root_depth == 1 && nodes < FIRST_DEPTH_NODES)
        return;
    if ((request->nodes && nodes >= request->nodes) ||
        (nodes % WATCH_INTERVAL == 0 && watcher->should_stop &&
         watcher->should_stop(watcher->context, nodes)))
        searcher->stopped = true;
}

/* A return to a position within the search is a draw at once, since whoever allowed it can do so
 * again. A position from the game itself must have stood twice. */
static bool is_repetition(const struct searcher *searcher, int ply)
{
    const uint64_t *now = &searcher->identities[FIFTY_MOVE_PLIES + ply];
    int times = 0;
    for (int back = 4; back <= searcher->frames[ply].reversible_plies; back += 2)
        if (now[-back] == *now && (back <= ply || ++times == 2))
            return true;
    return false;
}

bool path_ends(struct searcher *searcher, int ply, int *score)
{
    struct frame *frame = &searcher->frames[ply];
    const struct position *pos = &frame->pos;
    frame->line.length = 0;
    count_node(searcher);

    *score = SCORE_DRAW;
    if (pos->quiet_plies >= FIFTY_MOVE_PLIES) {
        if (ending_of(pos) == ENDING_CHECKMATE)
            *score = score_without_moves(frame, ply);
        return true;
    }
    if (searcher->stopped || material_is_insufficient(pos) || is_repetition(searcher, ply))
        return true;
    /* Many nodes return before listing their moves, so look for stalemate where it is likely,
     * and where missing it would throw the game away. */
    if ((ply == 1 || !has_pieces(pos)) && moves_count_legal(pos) == 0) {
        *score = score_without_moves(frame, ply);
        return true;
    }
    if (ply < MAX_PLY)
        return false;
    *score = evaluate(pos);
    return true;
}
