/* bot/engine/ordering.h - the order in which a search tries moves: the table's move, captures that
 * lose nothing, killers, quiet moves by their history and safety, then losing captures.
 *     moves_legal(pos, &picker.list);
 *     picker_start(&picker, pos, known.move, &hints);
 *     while (picker_next(&picker, &move)) ... */
#ifndef BOT_ENGINE_ORDERING_H
#define BOT_ENGINE_ORDERING_H

#include "rules/moves.h"

enum { KILLER_COUNT = 2, HISTORY_LIMIT = 8192, MAX_FAILURES = 32 };

/* How well moves have done, within HISTORY_LIMIT. It starts zeroed. */
struct history {
    int16_t scores[2][PIECE_KINDS][64]; /* by colour, piece and destination */
};

/* Where one node finds, and records, what has worked elsewhere. */
enum { HISTORY_ANYWHERE, HISTORY_AFTER_THEIR_MOVE, HISTORY_AFTER_OUR_MOVE, HISTORY_KINDS };
struct hints {
    struct history *histories[HISTORY_KINDS];
    struct move killers[KILLER_COUNT]; /* quiet moves that refuted this node's siblings */
    struct history *by_victim; /* for captures and promotions, one for each piece and NO_PIECE */
};

/* The moves that a node has searched without a cut-off. */
struct failures {
    int count;
    struct move moves[MAX_FAILURES];
};

struct picker {
    struct move_list list;
    int priorities[MAX_MOVES];
    int taken; /* the first `taken` moves of the list are those handed out, in order */
    const struct position *pos;
    const struct hints *hints;
    bool has_dropped_quiets;
};

static inline bool move_is_quiet(const struct position *pos, struct move move)
{
    return move_captures(pos, move) == NO_PIECE && move_kind(move) != MOVE_PROMOTION;
}

/* The squares from which some piece could check the side that is not to move. */
static inline bitboard king_sight(const struct position *pos)
{
    int king = king_square(pos, opposite(pos->turn));
    return piece_attacks(QUEEN, king, occupied_squares(pos)) | knight_attacks(king);
}

bool move_gives_check(const struct position *pos, struct move move);

/* The caller fills picker->list first. The picker borrows `pos` and `hints`. */
void picker_start(struct picker *picker, const struct position *pos, struct move first,
                  const struct hints *hints);
bool picker_next(struct picker *picker, struct move *out);

/* Whether the move last handed out is a losing capture or an underpromotion. */
bool picker_gave_poor_move(const struct picker *picker);

/* Throws away the quiet moves not yet handed out, but for checks other than by castling. */
void picker_drop_quiets(struct picker *picker);

/* The sum of a quiet move's histories. */
int hints_history(const struct hints *hints, const struct position *pos, struct move move);

/* Rewards the move that caused a cut-off, at the cost of those searched before it. A capture
 * or promotion costs the quiet ones nothing. */
void hints_learn(struct hints *hints, const struct position *pos, struct move best,
                 const struct failures *failures, int depth);

/* Rewards a quiet move to which a search of `depth` found no good answer. */
void hints_reward(const struct hints *hints, const struct position *pos, struct move move,
                  int depth);

/* Credits a quiet move with the change in the evaluation, for its side. */
void hints_note_gain(const struct hints *hints, const struct position *pos, struct move move,
                     int gain);

#endif
