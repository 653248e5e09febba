#include "rules/peril.h"

#include "rules/ending.h"
#include "rules/moves.h"

enum { LEAST_LOSS = 3 }; /* in pawns */

static int worth(enum piece piece)
{
    static const int values[NO_PIECE + 1] = {
        [PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9};
    return values[piece];
}

/* The most that the side to move can take with one move: on that square, or a queen anywhere. */
static int best_capture(const struct position *pos, int square)
{
    struct move_list legal;
    int best = 0;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++) {
        enum piece victim = move_captures(pos, legal.moves[i]);
        if ((move_to(legal.moves[i]) == square || victim == QUEEN) && worth(victim) > best)
            best = worth(victim);
    }
    return best;
}

static enum peril allowed_by(const struct position *pos, struct move move, struct move *answer)
{
    int gained =
        worth(move_captures(pos, move)) + (move_promotion(move) == QUEEN ? worth(QUEEN) : 0);
    struct position after = *pos;
    struct move_list replies;
    enum peril peril = PERIL_NONE;
    position_play(&after, move);
    moves_legal(&after, &replies);
    for (int i = 0; i < replies.count && peril != PERIL_MATE; i++) {
        struct move reply = replies.moves[i];
        struct position then = after;
        position_play(&then, reply);
        bool mates = ending_of(&then) == ENDING_CHECKMATE;
        if (mates || (move_captures(&after, reply) == QUEEN &&
                      worth(QUEEN) - gained - best_capture(&then, move_to(reply)) >= LEAST_LOSS)) {
            peril = mates ? PERIL_MATE : PERIL_QUEEN;
            *answer = reply;
        }
    }
    return peril;
}

enum peril peril_of(const struct position *pos, struct move move, struct move *answer)
{
    enum peril peril = allowed_by(pos, move, answer);
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int i = 0; peril != PERIL_NONE && i < legal.count; i++)
        if (allowed_by(pos, legal.moves[i], &(struct move){0}) < peril)
            return peril;
    return PERIL_NONE;
}
