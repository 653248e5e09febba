#include "bot/engine/ordering.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/exchange.h"
#include "bot/engine/pawns.h"

#include <limits.h>

/* Far enough apart that a bonus within a band never reaches the next. */
enum {
    BAND = 100000,
    PRIORITY_FIRST = 4 * BAND,
    PRIORITY_CAPTURE = 2 * BAND,
    PRIORITY_KILLER = BAND,
    PRIORITY_UNSORTED = BAND + BAND / 2, /* a quiet move, until the good captures are spent */
    PRIORITY_POOR = -2 * BAND,
    HISTORY_PER_CENTIPAWN = 16,
    INDEX_RANGE = 1024,
};
_Static_assert((int)MAX_MOVES <= INDEX_RANGE, "an index fits below a priority");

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

static int16_t *capture_history(const struct hints *hints, const struct position *pos,
                                struct move move)
{
    return history_of(&hints->by_victim[move_captures(pos, move)], pos, move);
}

static void adjust_history(const struct hints *hints, const struct position *pos, struct move move,
                           int bonus)
{
    if (!move_is_quiet(pos, move)) {
        nudge(capture_history(hints, pos, move), bonus, HISTORY_LIMIT);
        return;
    }
    for (int kind = 0; kind < HISTORY_KINDS; kind++)
        nudge(history_of(hints->histories[kind], pos, move), bonus, HISTORY_LIMIT);
}

static int bonus_for(int depth)
{
    return smaller(120 * depth - 60, HISTORY_LIMIT / 6);
}

void hints_learn(struct hints *hints, const struct position *pos, struct move best,
                 const struct failures *failures, int depth)
{
    bool is_quiet = move_is_quiet(pos, best);
    if (is_quiet && !move_equal(hints->killers[0], best)) {
        hints->killers[1] = hints->killers[0];
        hints->killers[0] = best;
    }
    adjust_history(hints, pos, best, bonus_for(depth));
    for (int i = 0; i < failures->count; i++)
        if (is_quiet || !move_is_quiet(pos, failures->moves[i]))
            adjust_history(hints, pos, failures->moves[i], -bonus_for(depth));
}

void hints_reward(const struct hints *hints, const struct position *pos, struct move move,
                  int depth)
{
    adjust_history(hints, pos, move, bonus_for(depth) / 2);
}

void hints_note_gain(const struct hints *hints, const struct position *pos, struct move move,
                     int gain)
{
    enum { TEMPO = 25, LARGEST = 150 };
    nudge(history_of(hints->histories[HISTORY_ANYWHERE], pos, move),
          3 * clamp(gain + TEMPO, -LARGEST, LARGEST), HISTORY_LIMIT);
}

/* The squares on which a lesser enemy could take each kind of piece. */
static void find_dangers(const struct position *pos, bitboard dangers[PIECE_KINDS])
{
    enum colour them = opposite(pos->turn);
    bitboard attacked = beside(shift_forward(them, pieces_of(pos, them, PAWN)));
    dangers[PAWN] = dangers[KING] = 0;
    dangers[KNIGHT] = dangers[BISHOP] = attacked;
    FOR_EACH_SQUARE(square, pieces_of(pos, them, KNIGHT))
        attacked |= knight_attacks(square);
    FOR_EACH_SQUARE(square, pieces_of(pos, them, BISHOP))
        attacked |= bishop_attacks(square, occupied_squares(pos));
    dangers[ROOK] = attacked;
    FOR_EACH_SQUARE(square, pieces_of(pos, them, ROOK))
        attacked |= rook_attacks(square, occupied_squares(pos));
    dangers[QUEEN] = attacked;
}

static int quiet_priority(const struct picker *picker, struct move move,
                          const bitboard dangers[PIECE_KINDS])
{
    for (int i = 0; i < KILLER_COUNT; i++)
        if (move_equal(move, picker->hints->killers[i]))
            return PRIORITY_KILLER - i;
    bitboard danger = dangers[piece_on(picker->pos, move_from(move))];
    int escape = has_square(danger, move_from(move)) - has_square(danger, move_to(move));
    return hints_history(picker->hints, picker->pos, move) + escape * HISTORY_LIMIT;
}

static bool is_poor(const struct position *pos, struct move move)
{
    bool underpromotes = move_kind(move) == MOVE_PROMOTION && move_promotion(move) != QUEEN;
    return underpromotes || exchange_loses(pos, move, 0);
}

void picker_start(struct picker *picker, const struct position *pos, struct move first,
                  const struct hints *hints)
{
    picker->pos = pos;
    picker->hints = hints;
    picker->taken = 0;
    picker->has_dropped_quiets = false;
    for (int i = 0; i < picker->list.count; i++) {
        struct move move = picker->list.moves[i];
        if (move_equal(move, first))
            picker->priorities[i] = PRIORITY_FIRST;
        else if (move_is_quiet(pos, move))
            picker->priorities[i] = PRIORITY_UNSORTED;
        else
            picker->priorities[i] =
                PRIORITY_CAPTURE + HISTORY_PER_CENTIPAWN * exchange_first_gain(pos, move) +
                *capture_history(hints, pos, move) - (int)piece_on(pos, move_from(move));
    }
}

/* With its index below it, a priority is found by one comparison. The first of equals wins. */
static int most_promising(const struct picker *picker)
{
    int highest = INT_MIN;
    for (int i = picker->taken; i < picker->list.count; i++)
        highest = larger(highest, picker->priorities[i] * INDEX_RANGE + INDEX_RANGE - 1 - i);
    return INDEX_RANGE - 1 - (highest & (INDEX_RANGE - 1));
}

/* False if the move's priority was a guess, which has now been put right. */
static bool confirm(struct picker *picker, int index)
{
    int priority = picker->priorities[index];
    if (priority == PRIORITY_UNSORTED) {
        bitboard dangers[PIECE_KINDS];
        find_dangers(picker->pos, dangers);
        for (int i = picker->taken; i < picker->list.count; i++)
            if (picker->priorities[i] == PRIORITY_UNSORTED)
                picker->priorities[i] = quiet_priority(picker, picker->list.moves[i], dangers);
        return false;
    }
    if (priority > PRIORITY_UNSORTED && priority < PRIORITY_FIRST &&
        is_poor(picker->pos, picker->list.moves[index])) {
        picker->priorities[index] += PRIORITY_POOR - PRIORITY_CAPTURE;
        return false;
    }
    return true;
}

/* A selection sort, one step at a time, because most nodes need only their first few moves. */
bool picker_next(struct picker *picker, struct move *out)
{
    int next = picker->taken, best;
    if (next == picker->list.count)
        return false;
    do
        best = most_promising(picker);
    while (!confirm(picker, best));

    int priority = picker->priorities[best];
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

bool move_gives_check(const struct position *pos, struct move move)
{
    int from = move_from(move), to = move_to(move), king = king_square(pos, opposite(pos->turn));
    if (move_kind(move) != MOVE_PLAIN) {
        struct position after = *pos;
        position_play(&after, move);
        return position_checkers(&after);
    }
    enum piece mover = piece_on(pos, from);
    bitboard occupied = (occupied_squares(pos) ^ square_bit(from)) | square_bit(to);
    bitboard attacks =
        mover == PAWN ? pawn_attacks(pos->turn, to) : piece_attacks(mover, to, occupied);
    return has_square(attacks, king) ||
           (line_through(from, king) && attackers_of(pos, king, pos->turn, occupied));
}

void picker_drop_quiets(struct picker *picker)
{
    const struct position *pos = picker->pos;
    if (picker->has_dropped_quiets)
        return;
    picker->has_dropped_quiets = true;
    int kept = picker->taken;
    bitboard in_sight = king_sight(pos);
    for (int i = kept; i < picker->list.count; i++) {
        struct move move = picker->list.moves[i];
        bool may_check = in_sight & move_squares(move);
        if (!move_is_quiet(pos, move) || (may_check && move_gives_check(pos, move))) {
            picker->list.moves[kept] = move;
            picker->priorities[kept++] = picker->priorities[i];
        }
    }
    picker->list.count = kept;
}
