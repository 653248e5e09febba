#include "bot/engine/tree.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/evaluate.h"
#include "bot/engine/exchange.h"

#include <math.h>
#include <string.h>

enum {
    WATCH_INTERVAL = 1024, /* nodes */
    FIRST_DEPTH_NODES = 20000,
    /* The table does not know the fifty-move count, so it is not believed near the limit. */
    TABLE_TRUSTED_PLIES = FIFTY_MOVE_PLIES - 16,
    MAX_BLAMED_QUIETS = 32,

    /* Pruning: the greatest depth at which each kind applies, and its margins. */
    STANDING_DEPTH = 6,
    STANDING_MARGIN = 85,
    IMPROVING_DISCOUNT = 65,
    FUTILITY_DEPTH = 5,
    FUTILITY_MARGIN = 95,
    LATE_MOVE_DEPTH = 7,
    EXCHANGE_DEPTH = 7,
    EXCHANGE_QUIET_MARGIN = 65,
    EXCHANGE_CAPTURE_MARGIN = 110,
    HISTORY_MARGIN = 2500,
    QUIESCENCE_MARGIN = 150,

    SACRIFICE_LEAD = 250,
    SINGULAR_DEPTH = 6, /* the least */
};

/* What the decisions about one node's moves depend on. */
struct node {
    struct frame *frame;
    int ply, depth, alpha, beta;
    bool principal; /* its window is open, so its line may become the engine's plan */
    bool improving; /* the evaluation has risen since this side's last turn */
    int searched;
    struct move first; /* the table's */
    enum { FIRST_AS_USUAL, FIRST_DEEPER, FIRST_LEFT_OUT } first_is;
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

void tree_prepare(struct searcher *searcher)
{
    for (int depth = 1; depth < 64; depth++)
        for (int searched = 1; searched < 64; searched++)
            searcher->reductions[depth][searched] =
                (uint8_t)(0.7 + log(depth) * log(searched) / 2.4);
}

void tree_start(struct searcher *searcher, const struct record *game,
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
                                         &histories->after_no_move}};
    remember_game(searcher, game);
}

void tree_play(struct searcher *searcher, int ply, struct move move)
{
    const struct frame *frame = &searcher->frames[ply];
    struct frame *next = &searcher->frames[ply + 1];
    struct history *replies = &searcher->histories.after_no_move;

    next->pos = frame->pos;
    next->expects_cut = !frame->expects_cut;
    next->after_pass = move_is_none(move);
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

static bool has_pieces(const struct position *pos)
{
    return pos->by_colour[pos->turn] & ~(pos->by_piece[PAWN] | pos->by_piece[KING]);
}

static int score_without_moves(const struct frame *frame, int ply)
{
    return frame->in_check ? -SCORE_MATE + ply : SCORE_DRAW;
}

/* Counts the node. True, with *score filled, if there is nothing to search. */
static bool is_final(struct searcher *searcher, int ply, int *score)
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

/* Whether what is known already puts the score outside the window. */
static bool settles(const struct frame *frame, const struct finding *known, int beta)
{
    return frame->pos.quiet_plies < TABLE_TRUSTED_PLIES &&
           known->bound & (known->score >= beta ? BOUND_LOWER : BOUND_UPPER);
}

static enum bound bound_of(int score, int alpha, int beta)
{
    if (score >= beta)
        return BOUND_LOWER;
    return score > alpha ? BOUND_EXACT : BOUND_UPPER;
}

/* Everyone sees the ways out of a check. */
static bool is_overlooked(const struct searcher *searcher, const struct frame *frame,
                          struct move move)
{
    const struct handicap *handicap = &searcher->request->handicap;
    return handicap->oversight_percent && !frame->in_check && handicap_overlooks(handicap, move);
}

/* Whether a capture leaves the opponent nothing, which is worth far more than the piece. */
static bool takes_last_man(const struct position *pos)
{
    return !several_squares(pos->by_colour[opposite(pos->turn)] & ~pos->by_piece[KING]);
}

/* Sets the frame's evaluation, and returns it uncorrected, as the table keeps it. */
static int appraise(const struct searcher *searcher, struct frame *frame,
                    const struct finding *known)
{
    if (frame->in_check) {
        frame->evaluation = -SCORE_INFINITE;
        return 0;
    }
    int plain = known->bound ? known->evaluation : evaluate(&frame->pos);
    frame->evaluation =
        corrected(&searcher->histories.corrections, &frame->pos, evaluate_fade(&frame->pos, plain));
    return plain;
}

/* The evaluation, or the table's score if that is known to be nearer the truth. */
static int estimate(const struct frame *frame, const struct finding *known)
{
    bool nearer = !score_is_mate(known->score) && settles(frame, known, frame->evaluation);
    return nearer ? known->score : frame->evaluation;
}

/* Plays out captures and promotions, so that only quiet positions are evaluated. */
static int quiesce(struct searcher *searcher, int ply, int alpha, int beta)
{
    struct frame *frame = &searcher->frames[ply];
    const struct position *pos = &frame->pos;
    struct finding known = {0}, best = {.score = -SCORE_MATE + ply};
    int score, first_alpha = alpha;
    if (is_final(searcher, ply, &score))
        return score;
    if (table_probe(&searcher->table, pos->key, ply, &known) && beta - alpha == 1 &&
        settles(frame, &known, beta))
        return known.score;

    struct picker picker;
    best.evaluation = appraise(searcher, frame, &known);
    if (frame->in_check) {
        moves_legal(pos, &picker.list);
    } else {
        best.score = estimate(frame, &known);
        if (best.score >= beta) {
            best.bound = BOUND_LOWER;
            if (!known.bound)
                table_store(&searcher->table, pos->key, ply, best);
            return best.score;
        }
        alpha = larger(alpha, best.score);
        moves_forcing(pos, &picker.list);
    }
    picker_start(&picker, pos, known.move, &frame->hints);

    struct move move;
    while (alpha < beta && picker_next(&picker, &move)) {
        if (!frame->in_check) {
            if (picker_gave_poor_move(&picker))
                break;
            int hope = frame->evaluation + exchange_first_gain(pos, move) + QUIESCENCE_MARGIN;
            if (hope <= alpha && !takes_last_man(pos)) {
                best.score = larger(best.score, hope);
                continue;
            }
            /* Nor will an even trade make up a deficit. */
            if (frame->evaluation + QUIESCENCE_MARGIN <= alpha && !takes_last_man(pos) &&
                exchange_loses(pos, move, -1)) {
                best.score = larger(best.score, frame->evaluation + QUIESCENCE_MARGIN);
                continue;
            }
        }
        if (is_overlooked(searcher, frame, move))
            continue;
        tree_play(searcher, ply, move);
        score = -quiesce(searcher, ply + 1, -beta, -alpha);
        if (searcher->stopped)
            return SCORE_DRAW;
        best.score = larger(best.score, score);
        if (score > alpha) {
            alpha = score;
            best.move = move;
        }
        if (frame->in_check && !score_is_mate(best.score))
            picker_drop_quiets(&picker);
    }
    best.bound = bound_of(best.score, first_alpha, beta);
    table_store(&searcher->table, pos->key, ply, best);
    return best.score;
}

static bool faces_mate_in_one(const struct position *pos)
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

/* True, with *score filled, if the side to move stands so well that no move need be tried: by a
 * wide margin, or even after passing. */
static bool wins_without_moving(struct searcher *searcher, const struct node *node, int guess,
                                int *score)
{
    const struct frame *frame = node->frame;
    int lead = guess - node->beta;
    if (node->principal || frame->in_check || lead < 0 || score_is_mate(node->beta))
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
    int reduction = 3 + node->depth / 4 + smaller(lead / 200, 1);
    tree_play(searcher, node->ply, NO_MOVE);
    *score = -tree_search(searcher, node->ply + 1, node->depth - 1 - reduction, -node->beta,
                          -node->beta + 1);
    if (*score < node->beta)
        return false;
    if (score_is_mate(*score))
        *score = node->beta;
    return true;
}

/* Whether the node has tried enough, or stands so badly, that only forcing moves are of use. */
static bool is_past_quiets(const struct node *node, const struct picker *picker)
{
    const struct frame *frame = node->frame;
    int depth = node->depth;
    if (depth <= LATE_MOVE_DEPTH && picker->taken > (4 + depth * depth) / (2 - node->improving) + 1)
        return true;
    return depth <= FUTILITY_DEPTH && !frame->in_check &&
           frame->evaluation + FUTILITY_MARGIN * (depth + 1) <= node->alpha;
}

/* Whether the move last picked is too unpromising to search. Drops others of its kind. */
static bool is_futile(const struct node *node, struct picker *picker, struct move move)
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
    if (is_past_quiets(node, picker)) {
        picker_drop_quiets(picker);
        return true;
    }
    if (hints_history(&node->frame->hints, pos, move) < -HISTORY_MARGIN * depth)
        return true;
    return exchange_loses(pos, move, EXCHANGE_QUIET_MARGIN * depth);
}

/* Losing captures, and quiet moves late in the order, are searched less deeply, until they prove
 * good. */
static int reduction_for(const struct searcher *searcher, const struct node *node, struct move move)
{
    const struct frame *frame = node->frame;
    if (node->depth < 3 || node->searched < 1 + node->principal)
        return 0;
    if (!move_is_quiet(&frame->pos, move))
        return !node->principal && !frame[1].in_check && exchange_loses(&frame->pos, move, 0);
    int reduction = searcher->reductions[smaller(node->depth, 63)][smaller(node->searched, 63)];
    reduction += !node->improving + frame->expects_cut - node->principal - frame[1].in_check;
    reduction -= move_equal(move, frame->hints.killers[0]);
    reduction -= hints_history(&frame->hints, &frame->pos, move) / (HISTORY_LIMIT / 2);
    return clamp(reduction, 0, node->depth - 2);
}

/* Principal variation search: after the first move, a null window shows the others to be worse. */
static int search_move(struct searcher *searcher, const struct node *node, struct move move)
{
    int ply = node->ply + 1, alpha = node->alpha;
    bool forcing = (node->first_is == FIRST_DEEPER && move_equal(move, node->first)) ||
                   (node->frame[1].in_check && !exchange_loses(&node->frame->pos, move, 0));
    int depth = node->depth - 1 + (forcing && ply < 2 * searcher->root_depth);
    if (node->searched > 0) {
        int reduction = reduction_for(searcher, node, move);
        node->frame[1].expects_cut |= reduction > 0;
        int score = -tree_search(searcher, ply, depth - reduction, -alpha - 1, -alpha);
        if (score > alpha && reduction > 0)
            score = -tree_search(searcher, ply, depth, -alpha - 1, -alpha);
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

    struct move move, failed[MAX_BLAMED_QUIETS];
    int failed_count = 0;
    while (picker_next(&picker, &move)) {
        /* Until some move avoids mate, every one has to be tried. */
        bool may_skip = best.score > 0 || !score_is_mate(best.score);
        bool last_hope = !may_skip && picker.taken == picker.list.count;
        if (!last_hope && is_overlooked(searcher, frame, move))
            continue;
        if (node.first_is == FIRST_LEFT_OUT && move_equal(move, node.first))
            continue;
        if (may_skip && has_pieces(pos) && is_futile(&node, &picker, move))
            continue;

        tree_play(searcher, node.ply, move);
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
        bool quiet = move_is_quiet(pos, move);
        if (score >= node.beta) {
            if (quiet)
                hints_learn(&frame->hints, pos, move, failed, failed_count, node.depth);
            break;
        }
        if (quiet && failed_count < MAX_BLAMED_QUIETS)
            failed[failed_count++] = move;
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
    others.first_is = FIRST_LEFT_OUT;
    others.principal = false;
    others.depth = (node->depth - 1) / 2;
    others.beta = *score = known->score - 2 * node->depth;
    others.alpha = others.beta - 1;
    if (search_moves(searcher, others).score >= others.beta)
        return others.beta >= node->beta;
    node->first_is = FIRST_DEEPER;
    return false;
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

int tree_search(struct searcher *searcher, int ply, int depth, int alpha, int beta)
{
    if (depth <= 0)
        return quiesce(searcher, ply, alpha, beta);
    int score;
    if (is_final(searcher, ply, &score))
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
    table_store(&searcher->table, frame->pos.key, ply, best);
    return best.score;
}
