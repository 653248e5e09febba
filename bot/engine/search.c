#include "bot/engine/search.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/pruning.h"
#include "bot/engine/tree.h"

#include <string.h>

enum {
    ASPIRATION_DEPTH = 5,
    ASPIRATION_WINDOW = 15,
    WIDEST_ASPIRATION_WINDOW = 700,
    /* Pruning can hide a shorter mate, so a mate is searched this much deeper than its length. */
    MATE_PROOF_PLIES = 9,
};

/* At the root a move's "appeal" is its score plus the handicap's bonus. */
struct root {
    struct move_list candidates; /* the best so far comes first */
    struct search_result result;
    int appeal;
};

struct searcher *searcher_new(int table_megabytes)
{
    struct searcher *searcher = aligned_alloc(_Alignof(struct searcher), sizeof *searcher);
    if (!searcher)
        return NULL;
    memset(searcher, 0, sizeof *searcher);
    if (!searcher_resize(searcher, table_megabytes)) {
        free(searcher);
        return NULL;
    }
    pruning_prepare(searcher);
    return searcher;
}

void searcher_free(struct searcher *searcher)
{
    if (searcher)
        table_free(&searcher->table);
    free(searcher);
}

bool searcher_resize(struct searcher *searcher, int table_megabytes)
{
    return table_resize(&searcher->table, table_megabytes);
}

void searcher_forget(struct searcher *searcher)
{
    searcher->may_remember = false;
}

/* Even a beginner looks at the piece that has just moved, and at the ways out of a check. */
static bool misses_capture(const struct searcher *searcher, const struct record *game,
                           struct move move)
{
    if (searcher->frames[0].in_check || move_captures(&game->now, move) == NO_PIECE)
        return false;
    if (game->plies > 0 && move_to(move) == move_to(game->moves[game->plies - 1]))
        return false;
    return handicap_overlooks(&searcher->request->handicap, move);
}

static void list_candidates(const struct searcher *searcher, const struct record *game,
                            struct move_list *out)
{
    const struct move_list *only = searcher->request->only;
    struct picker picker;
    if (only && only->count > 0)
        picker.list = *only;
    else
        moves_legal(&game->now, &picker.list);
    policy_shortlist(game, &searcher->request->instinct, searcher->request->handicap.salt,
                     &picker.list);
    picker_start(&picker, &game->now, NO_MOVE, &searcher->frames[0].hints);

    out->count = 0;
    for (struct move move; picker_next(&picker, &move);)
        if (!misses_capture(searcher, game, move))
            out->moves[out->count++] = move;
    if (out->count == 0)
        *out = picker.list;
}

/* Mates are exempt, so that no taste prefers a slower one. */
static int with_bonus(int score, int bonus)
{
    return score_is_mate(score) ? score : score + bonus;
}

static int appeal_of(struct searcher *searcher, int depth, int alpha, int beta, int bonus)
{
    int score =
        -tree_search(searcher, 1, depth, -with_bonus(beta, -bonus), -with_bonus(alpha, -bonus));
    return with_bonus(score, bonus);
}

static void move_to_front(struct move_list *list, int index)
{
    struct move move = list->moves[index];
    memmove(list->moves + 1, list->moves, (size_t)index * sizeof move);
    list->moves[0] = move;
}

/* Returns the best appeal. A move that beats alpha is adopted at once, so that the work on an
 * unfinished depth is not lost. */
static int search_root(struct searcher *searcher, struct root *root, int alpha, int beta)
{
    const struct frame *frames = searcher->frames;
    int depth = searcher->root_depth - 1, best = -SCORE_INFINITE;
    for (int i = 0; i < root->candidates.count && alpha < beta; i++) {
        struct move move = root->candidates.moves[i];
        int bonus = handicap_bonus(&searcher->request->handicap, &frames[0].pos, move);
        path_play(searcher, 0, move);

        bool late =
            i >= 2 && depth >= 3 && !frames[1].in_check && move_is_quiet(&frames[0].pos, move);
        int reduction =
            late ? smaller(searcher->reductions[smaller(depth, 63)][smaller(i, 63)] - 1, depth - 2)
                 : 0;
        /* Each search is dearer than the last, and is run only if that one beat alpha. */
        int appeal = alpha + 1;
        if (reduction > 0)
            appeal = appeal_of(searcher, depth - reduction, alpha, alpha + 1, bonus);
        if (i > 0 && appeal > alpha)
            appeal = appeal_of(searcher, depth, alpha, alpha + 1, bonus);
        if (appeal > alpha)
            appeal = appeal_of(searcher, depth, alpha, beta, bonus);
        if (searcher->stopped)
            break;

        best = larger(best, appeal);
        if (appeal > alpha) {
            alpha = root->appeal = appeal;
            root->result.score = with_bonus(appeal, -bonus);
            root->result.depth = searcher->root_depth;
            line_join(&root->result.line, move, &frames[1].line);
            move_to_front(&root->candidates, i);
        }
    }
    return best;
}

/* Expects a score near the last one, and widens the window on the side where that fails. */
static void search_depth(struct searcher *searcher, struct root *root)
{
    int alpha = -SCORE_INFINITE, beta = SCORE_INFINITE, window = ASPIRATION_WINDOW;
    if (searcher->root_depth >= ASPIRATION_DEPTH && !score_is_mate(root->appeal)) {
        alpha = root->appeal - window;
        beta = root->appeal + window;
    }
    for (;;) {
        int appeal = search_root(searcher, root, alpha, beta);
        if (searcher->stopped || (appeal > alpha && appeal < beta))
            return;
        window *= 2;
        bool give_up = window > WIDEST_ASPIRATION_WINDOW || score_is_mate(appeal);
        if (appeal <= alpha)
            alpha = give_up ? -SCORE_INFINITE : appeal - window;
        else
            beta = give_up ? SCORE_INFINITE : appeal + window;
    }
}

static bool is_obvious(const struct root *root)
{
    const struct search_result *result = &root->result;
    return root->candidates.count == 1 ||
           (score_is_mate(result->score) &&
            result->depth >= score_mate_plies(result->score) + MATE_PROOF_PLIES);
}

struct search_result search(struct searcher *searcher, const struct record *game,
                            const struct search_request *request)
{
    const struct search_watcher *watcher = &request->watcher;
    struct root root = {0};
    path_start(searcher, game, request);
    list_candidates(searcher, game, &root.candidates);
    if (root.candidates.count == 0)
        return (struct search_result){.score =
                                          searcher->frames[0].in_check ? -SCORE_MATE : SCORE_DRAW};
    root.result = (struct search_result){.line = {1, {root.candidates.moves[0]}},
                                         .score = searcher->frames[0].evaluation};

    int last_depth = request->depth ? smaller(request->depth, MAX_DEPTH) : MAX_DEPTH;
    for (int depth = 1; depth <= last_depth; depth++) {
        searcher->root_depth = depth;
        search_depth(searcher, &root);
        root.result.nodes = searcher->nodes;
        if (searcher->stopped ||
            (watcher->on_depth && !watcher->on_depth(watcher->context, &root.result)) ||
            (request->stop_when_obvious && is_obvious(&root)))
            break;
    }
    return root.result;
}
