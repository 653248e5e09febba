#include "bot/engine/pruning.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/exchange.h"

#include <math.h>

/* The greatest depth at which each kind of pruning applies, and its margins. */
enum {
    FUTILITY_DEPTH = 6,
    FUTILITY_MARGIN = 95,
    LATE_MOVE_DEPTH = 8,
    EXCHANGE_DEPTH = 8,
    EXCHANGE_QUIET_MARGIN = 55,
    EXCHANGE_CAPTURE_MARGIN = 100,
    HISTORY_MARGIN = 2500,
};

void pruning_prepare(struct searcher *searcher)
{
    for (int depth = 1; depth < 64; depth++)
        for (int searched = 1; searched < 64; searched++)
            searcher->reductions[depth][searched] =
                (uint8_t)(0.7 + log(depth) * log(searched) / 2.4);
}

static int usual_reduction(const struct searcher *searcher, const struct node *node)
{
    return searcher->reductions[smaller(node->depth, 63)][smaller(node->searched, 63)];
}

/* About how deep the next quiet move would be searched. */
static int reach_of(const struct searcher *searcher, const struct node *node)
{
    return larger(node->depth - usual_reduction(searcher, node), 0);
}

bool is_past_quiets(const struct searcher *searcher, const struct node *node,
                    const struct picker *picker)
{
    const struct frame *frame = node->frame;
    int depth = node->depth, reach = reach_of(searcher, node);
    if (depth <= LATE_MOVE_DEPTH && picker->taken > (4 + depth * depth) / (2 - node->improving))
        return true;
    return reach <= FUTILITY_DEPTH && !frame->in_check &&
           frame->evaluation + FUTILITY_MARGIN * (reach + 1) <= node->alpha;
}

bool is_futile(const struct searcher *searcher, const struct node *node,
               const struct picker *picker, struct move move)
{
    const struct position *pos = &node->frame->pos;
    int depth = node->depth;
    if (depth > EXCHANGE_DEPTH)
        return false;
    if (!move_is_quiet(pos, move))
        return picker_gave_poor_move(picker) && !move_gives_check(pos, move) &&
               exchange_loses(pos, move, EXCHANGE_CAPTURE_MARGIN * depth);
    if (move_gives_check(pos, move))
        return depth <= 2 && exchange_loses(pos, move, 0);
    return hints_history(&node->frame->hints, pos, move) < -HISTORY_MARGIN * depth ||
           exchange_loses(pos, move, EXCHANGE_QUIET_MARGIN * reach_of(searcher, node));
}

int reduction_for(const struct searcher *searcher, const struct node *node, struct move move)
{
    const struct frame *frame = node->frame;
    if (node->depth < 3 || node->searched < 1 + node->principal)
        return 0;
    if (!move_is_quiet(&frame->pos, move))
        return !node->principal && !frame[1].in_check && exchange_loses(&frame->pos, move, 0);
    int reduction = usual_reduction(searcher, node);
    reduction += !node->improving + frame->expects_cut - node->principal - frame[1].in_check;
    reduction += !move_is_none(node->first) && !move_is_quiet(&frame->pos, node->first);
    reduction -= move_equal(move, frame->hints.killers[0]);
    reduction -= hints_history(&frame->hints, &frame->pos, move) / (HISTORY_LIMIT / 2);
    return clamp(reduction, 0, node->depth - 2);
}

bool faces_mate_in_one(const struct position *pos)
{
    struct position passed = *pos;
    struct move_list threats;
    position_pass(&passed);
    moves_legal(&passed, &threats);
    bitboard in_sight = king_sight(&passed);
    for (int i = 0; i < threats.count; i++) {
        struct move move = threats.moves[i];
        if (!has_square(in_sight, move_to(move)) || !move_gives_check(&passed, move))
            continue;
        struct position after = passed;
        position_play(&after, move);
        if (moves_count_legal(&after) == 0)
            return true;
    }
    return false;
}

bool is_cornered(const struct position *pos)
{
    bitboard ours = pos->by_colour[pos->turn];
    if (several_squares(ours & ~(pos->by_piece[PAWN] | pos->by_piece[KING])))
        return false;
    FOR_EACH_SQUARE(step, king_attacks(king_square(pos, pos->turn)) & ~ours)
        if (!attackers_of(pos, step, opposite(pos->turn), occupied_squares(pos)))
            return false;
    return true;
}
