#include "tests/bench/habits.h"

#include "bot/engine/exchange.h"
#include "rules/moves.h"

#include <math.h>

enum { HANGING_LOSS = 200, LAST_EARLY_MOVE = 15 };

static bool leaves_piece_hanging(const struct position *before, struct move move)
{
    struct position after = *before;
    struct move_list replies;
    position_play(&after, move);
    moves_forcing(&after, &replies);
    for (int i = 0; i < replies.count; i++)
        if (move_captures(&after, replies.moves[i]) != NO_PIECE &&
            exchange_gain(&after, replies.moves[i]) >=
                exchange_first_gain(before, move) + HANGING_LOSS)
            return true;
    return false;
}

void habits_note(struct habits *habits, const struct position *before, const struct answer *answer)
{
    int from = move_from(answer->move), to = move_to(answer->move);
    habits->moves++;
    habits->hanging += leaves_piece_hanging(before, answer->move);
    habits->seconds += answer->seconds;
    habits->longest = fmax(habits->longest, answer->seconds);
    if (before->move_number > LAST_EARLY_MOVE || position_checkers(before) ||
        !pieces_of(before, opposite(before->turn), QUEEN))
        return;
    habits->early_moves++;
    habits->king_walks += piece_on(before, from) == KING && piece_on(before, to) == NO_PIECE &&
                          (rank_of(to) - rank_of(from)) * forward(before->turn) > 0;
}

void habits_print(const struct habits *habits)
{
    if (habits->moves == 0) {
        printf("no moves");
        return;
    }
    printf("%d moves, %.1f%% leave a piece hanging, %.1f%% of early ones walk the king; "
           "%.0f ms a move, %.0f at most",
           habits->moves, 100.0 * habits->hanging / habits->moves,
           100.0 * habits->king_walks / habits->early_moves, 1000 * habits->seconds / habits->moves,
           1000 * habits->longest);
}
