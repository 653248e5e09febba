#include "bot/chat/club/tournament/table_page.h"

#include <sys/param.h>

/* How an outcome looks under its opponent, and before its opponent's number. */
static const struct look {
    const char *alone, *before;
    enum tone tone;
} looks[] = {
    [CELL_UNFINISHED] = {"…", "", TONE_PLAIN},      [CELL_WIN] = {"1", "+", TONE_WON},
    [CELL_DRAW] = {"½", "=", TONE_DRAWN},           [CELL_LOSS] = {"0", "–", TONE_LOST},
    [CELL_UNPLAYED_WIN] = {"+", "+", TONE_PLAIN},   [CELL_UNPLAYED_LOSS] = {"–", "–", TONE_PLAIN},
    [CELL_DOUBLE_FORFEIT] = {"–", "–", TONE_PLAIN}, [CELL_ANNULLED] = {"×", "×", TONE_PLAIN},
};

bool table_is_by_rounds(const struct crosstable *table)
{
    return table->system == SYSTEM_SWISS || table->player_count > NARROW_SCORE_COLUMNS;
}

/* "3½" reads the same in every language, which no decimal sign does. */
static const char *quarters_text(struct scratch *scratch, int quarters)
{
    static const char *const fractions[] = {"", "¼", "½", "¾"};
    return quarters > 0 && quarters < 4
               ? fractions[quarters]
               : scratch_printf(scratch, "%d%s", quarters / 4, fractions[quarters % 4]);
}

static void fill_by_opponent(const struct crosstable *table, const int *rows, int player,
                             struct score_cell *cells)
{
    cells[rows[player]].tone = TONE_BLANKED;
    for (int round = 0; round < table->round_count; round++) {
        struct cell cell = table->players[player].cells[round];
        if (cell_is_paired(cell))
            cells[rows[cell.opponent]] =
                (struct score_cell){looks[cell.outcome].alone, looks[cell.outcome].tone};
    }
}

static struct score_cell round_cell(struct scratch *scratch, const struct crosstable *table,
                                    const int *rows, struct cell cell)
{
    if (!cell_is_paired(cell))
        return (struct score_cell){crosstable_cell_halves(table, cell) ? "+" : NULL, TONE_PLAIN};
    const struct look *look = &looks[cell.outcome];
    return (struct score_cell){
        scratch_printf(scratch, "%s%d", look->before, rows[cell.opponent] + 1), look->tone};
}

struct score_table table_page(struct scratch *scratch, const struct crosstable *table,
                              const struct rank *ranks, int first)
{
    const bool by_rounds = table_is_by_rounds(table);
    struct score_table page = {
        .column_count =
            by_rounds ? MIN(table->round_count, WIDE_SCORE_COLUMNS) : table->player_count,
        .row_count = MIN(table->player_count - first, SCORE_ROWS),
        .heading = {.number = "#",
                    .points = "Σ",
                    .tie_break = table->system == SYSTEM_SWISS ? "BH" : "SB"}};
    const int skipped = by_rounds ? table->round_count - page.column_count : 0;
    for (int i = 0; i < page.column_count; i++)
        page.heading.cells[i].text = scratch_printf(scratch, "%d", skipped + i + 1);

    int rows[CROSSTABLE_MAX_PLAYERS];
    for (int i = 0; i < table->player_count; i++)
        rows[ranks[i].player] = i;
    for (int i = 0; i < page.row_count; i++) {
        const struct rank *rank = &ranks[first + i];
        const struct entrant *entrant = &table->players[rank->player];
        struct score_row *row = &page.rows[i];
        *row = (struct score_row){.number = scratch_printf(scratch, "%d", first + i + 1),
                                  .name = entrant->name,
                                  .handle = entrant->handle,
                                  .points = quarters_text(scratch, 2 * rank->halves),
                                  .tie_break = quarters_text(scratch, rank->quarters),
                                  .leads = rank->place == 1 && rank->halves > 0};
        if (!by_rounds)
            fill_by_opponent(table, rows, rank->player, row->cells);
        for (int column = 0; by_rounds && column < page.column_count; column++)
            row->cells[column] = round_cell(scratch, table, rows, entrant->cells[skipped + column]);
    }
    return page;
}
