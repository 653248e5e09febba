#include "bot/engine/tree.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/exchange.h"
#include "bot/engine/pruning.h"
#include "bot/engine/quiescence.h"

#include <string.h>

enum {
    STANDING_DEPTH = 7, /* the greatest */
    STANDING_MARGIN = 75,
    IMPROVING_DISCOUNT = 60,
    SACRIFICE_LEAD = 250,
    SINGULAR_DEPTH = 6, /* the least */
    DOUBLY_SINGULAR_MARGIN = 25,
    SURPRISE_MARGIN = 60, /* by which a reduced move must beat alpha to earn more depth */
};

/* True, with *score filled, if the side to move stands so well that no move need be tried: by a
 * wide margin, or even after passing. */
static bool wins_without_moving(struct searcher *searcher, const struct node *node, int guess,
                                int *score)
{
    const struct frame *frame = node->frame;
    int lead = guess - node->beta;
    if (node->principal || frame->in_check || lead < 0 || score_is_mate(node->beta) ||
        is_cornered(&frame->pos))
        return false;
    /* A big lead may be the other side's sacrifice, whose point no evaluation shows. */
    if (lead >= SACRIFICE_LEAD && node->depth >= 2 && faces_mate_in_one(&frame->pos))
        return false;
    *score = (guess + node->beta) / 2;
    int margin = STANDING_MARGIN * node->depth - (node->improving ? IMPROVING_DISCOUNT : 0);
    if (node->depth <= STANDING_DEPTH && lead >= margin)
        return true;

    /* With only pawns, or against a bare king, having to move is often the whole point. */
    if (node->depth < 3 || frame->after_pass || !has_pieces(&frame->pos) ||
        !several_squares(frame->pos.by_colour[opposite(frame->pos.turn)]))
        return false;
    int reduction = 3 + node->depth / 3 + smaller(lead / 200, 2);
    path_play(searcher, node->ply, NO_MOVE);
    *score = -tree_search(searcher, node->ply + 1, node->depth - 1 - reduction, -node->beta,
                          -node->beta + 1);
    if (*score < node->beta)
        return false;
    if (score_is_mate(*score))
        *score = node->beta;
    return true;
}

static int extension_for(const struct searcher *searcher, const struct node *node, struct move move)
{
    if (node->ply + 1 >= 2 * searcher->root_depth)
        return 0;
    if (node->first_extension && move_equal(move, node->first))
        return node->first_extension;
    /* Deeper down, an unreduced check gets far enough. At the horizon its answer would not be seen.
     */
    return node->depth == 1 && node->frame[1].in_check &&
           !exchange_loses(&node->frame->pos, move, 0);
}

/* Principal variation search: after the first move, a null window shows the others to be worse. */
static int search_move(struct searcher *searcher, const struct node *node, struct move move)
{
    int ply = node->ply + 1, alpha = node->alpha;
    int depth = node->depth - 1 + extension_for(searcher, node, move);
    if (node->searched > 0) {
        int reduction = reduction_for(searcher, node, move);
        node->frame[1].expects_cut |= reduction > 0;
        int score = -tree_search(searcher, ply, depth - reduction, -alpha - 1, -alpha);
        if (score > alpha && reduction > 0) {
            depth += score > alpha + SURPRISE_MARGIN && ply < 2 * searcher->root_depth;
            score = -tree_search(searcher, ply, depth, -alpha - 1, -alpha);
        }
        if (score <= alpha || !node->principal)
            return score;
    }
    return -tree_search(searcher, ply, depth, -node->beta, -alpha);
}

static struct finding search_moves(struct searcher *searcher, struct node node)
{
    struct frame *frame = node.frame;
    const struct position *pos = &frame->pos;
    struct finding best = {.score = -SCORE_INFINITE};
    struct picker picker;
    moves_legal(pos, &picker.list);
    if (picker.list.count == 0)
        return (struct finding){.score = score_without_moves(frame, node.ply)};
    picker_start(&picker, pos, node.first, &frame->hints);

    struct failures failures;
    failures.count = 0;
    for (struct move move;;) {
        /* Until some move avoids mate, every one has to be tried. */
        bool avoids_mate = best.score > 0 || !score_is_mate(best.score);
        bool may_prune = avoids_mate && has_pieces(pos);
        if (may_prune && is_past_quiets(searcher, &node, &picker))
            picker_drop_quiets(&picker);
        if (!picker_next(&picker, &move))
            break;
        bool last_hope = !avoids_mate && picker.taken == picker.list.count;
        if ((!last_hope && is_overlooked(searcher, frame, move)) ||
            (node.leaves_out_first && move_equal(move, node.first)) ||
            (may_prune && is_futile(searcher, &node, &picker, move)))
            continue;

        path_play(searcher, node.ply, move);
        int score = search_move(searcher, &node, move);
        if (searcher->stopped)
            break;
        node.searched++;
        best.score = larger(best.score, score);
        if (score > node.alpha) {
            node.alpha = score;
            best.move = move;
            if (node.principal)
                line_join(&frame->line, move, &frame[1].line);
        }
        if (score >= node.beta) {
            hints_learn(&frame->hints, pos, move, &failures, node.depth);
            break;
        }
        if (failures.count < MAX_FAILURES)
            failures.moves[failures.count++] = move;
    }
    return best;
}

/* Tries the other moves against a bar a little below the score of the table's. If none reaches it,
 * that move is searched deeper. True, with *score filled, if one of them beats beta as well. */
static bool has_second_refutation(struct searcher *searcher, struct node *node,
                                  const struct finding *known, int *score)
{
    if (node->depth < SINGULAR_DEPTH || move_is_none(known->move) ||
        !(known->bound & BOUND_LOWER) || known->depth < node->depth - 3 ||
        score_is_mate(known->score))
        return false;
    struct node others = *node;
    others.leaves_out_first = true;
    others.principal = false;
    others.depth = (node->depth - 1) / 2;
    others.beta = *score = known->score - 2 * node->depth;
    others.alpha = others.beta - 1;
    int gap = others.beta - search_moves(searcher, others).score;
    if (gap > 0)
        node->first_extension = 1 + (!node->principal && gap > DOUBLY_SINGULAR_MARGIN);
    else if (known->score >= node->beta)
        node->first_extension = -1;
    return gap <= 0 && others.beta >= node->beta;
}

/* A capture's gain is no fault of the evaluation, and a bound on the wrong side says nothing. */
static void learn_error(struct searcher *searcher, const struct frame *frame,
                        const struct finding *best)
{
    if (!frame->in_check && (move_is_none(best->move) || move_is_quiet(&frame->pos, best->move)) &&
        !score_is_mate(best->score) && settles(frame, best, frame->evaluation))
        corrections_learn(&searcher->histories.corrections, &frame->pos,
                          best->score - frame->evaluation, best->depth);
}

/* Even before it is searched, a quiet move that raised the evaluation is worth trying elsewhere. */
static void learn_swing(const struct frame *frame)
{
    if (!move_is_none(frame->quiet_arrival) && !frame->in_check && !frame[-1].in_check)
        hints_note_gain(&frame[-1].hints, &frame[-1].pos, frame->quiet_arrival,
                        -frame->evaluation - frame[-1].evaluation);
}

int tree_search(struct searcher *searcher, int ply, int depth, int alpha, int beta)
{
    if (depth <= 0)
        return quiesce(searcher, ply, alpha, beta);
    int score;
    if (path_ends(searcher, ply, &score))
        return score;

    struct frame *frame = &searcher->frames[ply];
    struct node node = {.frame = frame,
                        .ply = ply,
                        .depth = depth,
                        /* No line from here can beat a mate that is nearer the root. */
                        .alpha = larger(alpha, -SCORE_MATE + ply),
                        .beta = smaller(beta, SCORE_MATE - ply - 1),
                        .principal = beta - alpha > 1};
    if (node.alpha >= node.beta)
        return node.alpha;

    struct finding known = {0};
    if (table_probe(&searcher->table, frame->pos.key, ply, &known) && !node.principal &&
        known.depth >= depth && settles(frame, &known, node.beta))
        return known.score;

    int evaluation = appraise(searcher, frame, &known);
    frame->expects_cut &= !node.principal;
    node.first = known.move;
    node.improving = !frame->in_check && (ply < 2 || frame->evaluation > frame[-2].evaluation);
    learn_swing(frame);
    if (wins_without_moving(searcher, &node, estimate(frame, &known), &score) ||
        has_second_refutation(searcher, &node, &known, &score))
        return score;

    /* Without a move to try first, a full search is slow; the next depth will have one. */
    if (depth >= 4 && move_is_none(known.move))
        node.depth--;
    memset(frame[1].hints.killers, 0, sizeof frame[1].hints.killers);

    struct finding best = search_moves(searcher, node);
    if (searcher->stopped)
        return SCORE_DRAW;
    best.depth = node.depth;
    best.evaluation = evaluation;
    best.bound = bound_of(best.score, node.alpha, node.beta);
    learn_error(searcher, frame, &best);
    if (best.bound == BOUND_UPPER && !move_is_none(frame->quiet_arrival))
        hints_reward(&frame[-1].hints, &frame[-1].pos, frame->quiet_arrival, depth);
    table_store(&searcher->table, frame->pos.key, ply, best);
    return best.score;
}
