#include "bot/engine/quiescence.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/exchange.h"
#include "bot/engine/node.h"

enum { QUIESCENCE_MARGIN = 150 };

/* Whether a capture leaves the opponent nothing, which is worth far more than the piece. */
static bool takes_last_man(const struct position *pos)
{
    return !several_squares(pos->by_colour[opposite(pos->turn)] & ~pos->by_piece[KING]);
}

int quiesce(struct searcher *searcher, int ply, int alpha, int beta)
{
    struct frame *frame = &searcher->frames[ply];
    const struct position *pos = &frame->pos;
    struct finding known = {0}, best = {.score = -SCORE_MATE + ply};
    int score, first_alpha = alpha;
    if (path_ends(searcher, ply, &score))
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
        path_play(searcher, ply, move);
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
