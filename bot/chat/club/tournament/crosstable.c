#include "bot/chat/club/tournament/crosstable.h"

#include <assert.h>

static enum cell_outcome for_opponent(enum cell_outcome outcome)
{
    switch (outcome) {
    case CELL_WIN:
        return CELL_LOSS;
    case CELL_LOSS:
        return CELL_WIN;
    case CELL_UNPLAYED_WIN:
        return CELL_UNPLAYED_LOSS;
    case CELL_UNPLAYED_LOSS:
        return CELL_UNPLAYED_WIN;
    default:
        return outcome;
    }
}

static void set_cell(struct crosstable *table, int round, int player, struct cell cell)
{
    assert(round >= 0 && round < CROSSTABLE_MAX_ROUNDS);
    assert(player >= 0 && player < CROSSTABLE_MAX_PLAYERS);
    table->players[player].cells[round] = cell;
    if (table->round_count <= round)
        table->round_count = round + 1;
}

void crosstable_set_game(struct crosstable *table, int round, int white, int black,
                         enum cell_outcome outcome)
{
    assert(white != black && outcome != CELL_ABSENT && outcome != CELL_BYE);
    set_cell(table, round, white, (struct cell){(uint8_t)outcome, (uint8_t)black, true});
    set_cell(table, round, black,
             (struct cell){(uint8_t)for_opponent(outcome), (uint8_t)white, false});
}

void crosstable_set_bye(struct crosstable *table, int round, int player)
{
    set_cell(table, round, player, (struct cell){.outcome = CELL_BYE});
}

int crosstable_total_rounds(const struct crosstable *table)
{
    if (table->system == SYSTEM_SWISS)
        return table->planned_rounds;
    return table->player_count % 2 ? table->player_count : table->player_count - 1;
}

int crosstable_cell_halves(const struct crosstable *table, struct cell cell)
{
    if (cell.outcome == CELL_WIN || cell.outcome == CELL_UNPLAYED_WIN)
        return 2;
    if (cell.outcome == CELL_BYE)
        return table->system == SYSTEM_SWISS ? 2 : 0;
    return cell.outcome == CELL_DRAW;
}

int crosstable_halves(const struct crosstable *table, int player)
{
    int halves = 0;
    for (int round = 0; round < table->round_count; round++)
        halves += crosstable_cell_halves(table, table->players[player].cells[round]);
    return halves;
}

bool cell_is_paired(struct cell cell)
{
    return cell.outcome != CELL_ABSENT && cell.outcome != CELL_BYE;
}

bool cell_is_played(struct cell cell)
{
    return cell.outcome == CELL_WIN || cell.outcome == CELL_DRAW || cell.outcome == CELL_LOSS;
}
