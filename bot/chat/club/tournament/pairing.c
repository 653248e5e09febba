#include "bot/chat/club/tournament/pairing.h"

#include "bot/chat/club/tournament/swiss.h"

/* The last seat stays put while the others turn half way round each round. With an odd number of
 * players that seat is empty, and whoever faces it has the bye. */
static void pair_by_berger(int players, int round, struct round_pairing *out)
{
    int turning = players % 2 ? players : players - 1;
    int facing = round * (turning + 1) / 2 % turning;
    *out = (struct round_pairing){.bye = NO_BYE};
    if (players % 2)
        out->bye = facing;
    else if (round % 2)
        out->boards[out->board_count++] = (struct paired_board){turning, facing};
    else
        out->boards[out->board_count++] = (struct paired_board){facing, turning};
    for (int step = 1; step <= turning / 2; step++)
        out->boards[out->board_count++] =
            (struct paired_board){(facing + step) % turning, (facing - step + turning) % turning};
}

enum pairing_result pairing_next(const struct crosstable *table, struct round_pairing *out)
{
    if (table->round_count >= crosstable_total_rounds(table) ||
        table->round_count >= CROSSTABLE_MAX_ROUNDS)
        return PAIRING_COMPLETE;
    if (table->system == SYSTEM_SWISS)
        return swiss_pair(table, out) ? PAIRING_OK : PAIRING_IMPOSSIBLE;
    pair_by_berger(table->player_count, table->round_count, out);
    return PAIRING_OK;
}
