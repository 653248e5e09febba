#include "bot/engine/ordering.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/exchange.h"

/* Far enough apart that a bonus within a band never reaches the next. */
enum {
    BAND = 100000,
    PRIORITY_FIRST = 4 * BAND,
    PRIORITY_CAPTURE = 2 * BAND,
    PRIORITY_KILLER = BAND,
    PRIORITY_POOR = -2 * BAND,
};

static int16_t *history_of(struct history *history, const struct position *pos, struct move move)
{
    return &history->scores[pos->turn][piece_on(pos, move_from(move))][move_to(move)];
}

int hints_history(const struct hints *hints, const struct position *pos, struct move move)
{
    int sum = 0;
    for (int kind = 0; kind < HISTORY_KINDS; kind++)
        sum += *history_of(hints->histories[kind], pos, move);
    return sum;
}

static void adjust_history(const struct hints *hints, const struct position *pos, struct move move,
                           int bonus)
{
    for (int kind = 0; kind < HISTORY_KINDS; kind++) {
        int16_t *score = history_of(hints->histories[kind], pos, move);
        /* The last term lets old results decay and keeps the score within the limit. */
        *score = (int16_t)(*score + bonus - *score * abs(bonus) / HISTORY_LIMIT);
    }
}

void hints_learn(struct hints *hints, const struct position *pos, struct move best,
                 const struct move *failed, int failed_count, int depth)
{
    if (!move_equal(hints->killers[0], best)) {
        hints->killers[1] = hints->killers[0];
        hints->killers[0] = best;
    }
    int bonus = smaller(120 * depth - 60, HISTORY_LIMIT / 6);
    adjust_history(hints, pos, best, bonus);
    for (int i = 0; i < failed_count; i++)
        adjust_history(hints, pos, failed[i], -bonus);
}

static int priority_of(const struct position *pos, struct move move, const struct hints *hints)
{
    if (move_is_quiet(pos, move)) {
        for (int i = 0; i < KILLER_COUNT; i++)
            if (move_equal(move, hints->killers[i]))
                return PRIORITY_KILLER - i;
        return hints_history(hints, pos, move);
    }
    enum piece mover = piece_on(pos, move_from(move));
    int gain = exchange_first_gain(pos, move);
    bool poor = move_kind(move) == MOVE_PROMOTION
                    ? move_promotion(move) != QUEEN || exchange_gain(pos, move) < 0
                    : gain < exchange_value(mover) && exchange_gain(pos, move) < 0;
    return (poor ? PRIORITY_POOR : PRIORITY_CAPTURE) + gain - (int)mover;
}

void picker_start(struct picker *picker, const struct position *pos, struct move first,
                  const struct hints *hints)
{
    picker->pos = pos;
    picker->taken = 0;
    for (int i = 0; i < picker->list.count; i++) {
        struct move move = picker->list.moves[i];
        picker->priorities[i] =
            move_equal(move, first) ? PRIORITY_FIRST : priority_of(pos, move, hints);
    }
}

/* A selection sort, one step at a time, because most nodes need only their first few moves. */
bool picker_next(struct picker *picker, struct move *out)
{
    int next = picker->taken, best = next;
    if (next == picker->list.count)
        return false;
    int priority = picker->priorities[next];
    for (int i = next + 1; i < picker->list.count; i++) {
        if (picker->priorities[i] > priority) {
            priority = picker->priorities[i];
            best = i;
        }
    }
    *out = picker->list.moves[best];
    picker->list.moves[best] = picker->list.moves[next];
    picker->priorities[best] = picker->priorities[next];
    picker->list.moves[next] = *out;
    picker->priorities[next] = priority;
    picker->taken++;
    return true;
}

bool picker_gave_poor_move(const struct picker *picker)
{
    return picker->priorities[picker->taken - 1] < PRIORITY_POOR + BAND;
}

void picker_drop_quiets(struct picker *picker)
{
    int kept = picker->taken;
    for (int i = kept; i < picker->list.count; i++) {
        if (!move_is_quiet(picker->pos, picker->list.moves[i])) {
            picker->list.moves[kept] = picker->list.moves[i];
            picker->priorities[kept++] = picker->priorities[i];
        }
    }
    picker->list.count = kept;
}
