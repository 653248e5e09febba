#include "bot/chat/club/tournament/trf.h"

#include "bot/base/buffer.h"
#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/base/text_ascii.h"
#include "bot/chat/club/tournament/ranking.h"
#include "bot/chat/text/duration.h"

#include <sys/param.h>

enum { NAME_WIDTH = 33, HIGHEST_RATING = 9999, LONGEST_TEXT = 100 };

static void add_line(struct buffer *out, const char *code, const char *text)
{
    buffer_add(out, code);
    buffer_add_char(out, ' ');
    buffer_add(out, text);
    buffer_add(out, "\r\n");
}

static void add_heading(struct scratch *scratch, struct buffer *out, const struct crosstable *table)
{
    int rated = 0;
    for (int player = 0; player < table->player_count; player++)
        rated += table->players[player].rating > 0;
    add_line(out, "012", text_clean(scratch, table->title, LONGEST_TEXT));
    if (table->began_at)
        add_line(out, "042", date_text(scratch, SECONDS(table->began_at), '/'));
    if (table->ended_at)
        add_line(out, "052", date_text(scratch, SECONDS(table->ended_at), '/'));
    add_line(out, "062", scratch_printf(scratch, "%d", table->player_count));
    add_line(out, "072", scratch_printf(scratch, "%d", rated));
    add_line(out, "092",
             table->system == SYSTEM_SWISS ? "Individual: Swiss-System"
                                           : "Individual: Round-Robin");
}

/* The format has no sign for a game that is unfinished, or annulled. */
static char result_sign(const struct crosstable *table, struct cell cell)
{
    static const char signs[] = {
        [CELL_ABSENT] = 'Z',       [CELL_BYE] = 'Z',           [CELL_UNFINISHED] = ' ',
        [CELL_WIN] = '1',          [CELL_DRAW] = '=',          [CELL_LOSS] = '0',
        [CELL_UNPLAYED_WIN] = '+', [CELL_UNPLAYED_LOSS] = '-', [CELL_DOUBLE_FORFEIT] = '-',
        [CELL_ANNULLED] = '-'};
    if (cell.outcome == CELL_BYE && crosstable_cell_halves(table, cell))
        return 'U';
    return signs[cell.outcome];
}

static const char *ascii_name(struct scratch *scratch, const struct crosstable *table, int player)
{
    const struct entrant *entrant = &table->players[player];
    const char *name = text_ascii(scratch, entrant->name, NAME_WIDTH);
    if (!*text_fold(scratch, name))
        name = text_ascii(scratch, entrant->handle, NAME_WIDTH);
    return *name ? name : scratch_printf(scratch, "Player %d", player + 1);
}

/* The number is in columns 5-8, the name in 15-47, the rating in 49-52, the points in 81-84 and the
 * rank in 86-89. Round 1 has its opponent in 92-95, its colour in 97 and its result in 99. */
static const char *player_line(struct scratch *scratch, const struct crosstable *table,
                               const struct rank *rank)
{
    const struct entrant *entrant = &table->players[rank->player];
    const char *rating = entrant->rating > 0
                             ? scratch_printf(scratch, "%d", MIN(entrant->rating, HIGHEST_RATING))
                             : "";
    struct buffer line = {0};
    buffer_add(&line, scratch_printf(scratch, "%4d%6s%-*s %4s%28s%2d.%d %4d", rank->player + 1, "",
                                     NAME_WIDTH, ascii_name(scratch, table, rank->player), rating,
                                     "", rank->halves / 2, rank->halves % 2 * 5, rank->place));
    for (int round = 0; round < table->round_count; round++) {
        struct cell cell = entrant->cells[round];
        buffer_add(&line, cell_is_paired(cell)
                              ? scratch_printf(scratch, "  %4d %c ", cell.opponent + 1,
                                               cell.white ? 'w' : 'b')
                              : "  0000 - ");
        buffer_add_char(&line, result_sign(table, cell));
    }
    return buffer_finish(&line, scratch);
}

const char *trf_write(struct scratch *scratch, const struct crosstable *table)
{
    struct rank ranks[CROSSTABLE_MAX_PLAYERS], by_player[CROSSTABLE_MAX_PLAYERS];
    ranking_of(table, ranks);
    for (int i = 0; i < table->player_count; i++)
        by_player[ranks[i].player] = ranks[i];

    struct buffer out = {0};
    add_heading(scratch, &out, table);
    for (int player = 0; player < table->player_count; player++)
        add_line(&out, "001", player_line(scratch, table, &by_player[player]));
    for (int player = 0; player < table->player_count; player++) {
        const char *name = text_clean(scratch, table->players[player].name, LONGEST_TEXT);
        if (!text_equal(name, ascii_name(scratch, table, player)))
            add_line(&out, "###", scratch_printf(scratch, "%4d %s", player + 1, name));
    }
    return buffer_finish(&out, scratch);
}
