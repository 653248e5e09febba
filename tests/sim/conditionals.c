#include "tests/sim/conditionals.h"

#include "rules/ending.h"
#include "rules/moves.h"
#include "rules/san.h"
#include "rules/uci.h"

static bool is_time_to_prepare(const struct table *table)
{
    return table->plan.lines && !table->lines.plies &&
           table->record.plies == table->plan.lines_ply &&
           table->record.plies + 2 <= table->plan.plies;
}

bool lines_hold_up(const struct table *table)
{
    const struct view *waiting = table->players[opposite(table->record.now.turn)].view;
    return table->lines.is_unconfirmed[WHITE] || table->lines.is_unconfirmed[BLACK] ||
           (is_time_to_prepare(table) &&
            (!waiting->has_begun || waiting->plies != table->record.plies));
}

static const char *line_text(struct position pos, const struct move *moves, int plies)
{
    const char *text = "";
    for (int ply = 0; ply < plies; position_play(&pos, moves[ply++]))
        text = scratch_printf(&world.scratch, "%s %s", text,
                              san_write(&pos, moves[ply], (char[SAN_SIZE]){0}));
    return text;
}

/* A line for some other first move; "" if there is none. */
static const char *branch_text(const struct position *pos, struct move avoided)
{
    struct move_list legal, answers;
    struct position after = *pos;
    moves_legal(pos, &legal);
    struct move other = legal.moves[roll(legal.count)];
    position_play(&after, other);
    moves_legal(&after, &answers);
    return move_equal(other, avoided) || answers.count == 0
               ? ""
               : line_text(*pos, (struct move[]){other, answers.moves[0]}, 2);
}

bool lines_prepare(struct table *table, const char *commands[2])
{
    if (!is_time_to_prepare(table))
        return false;
    const struct position *pos = &table->record.now;
    struct record ahead = record_start(&table->record.start);
    struct move *moves = table->lines.moves;
    int plies = 0, most = table->plan.lines == LINES_OF_BOTH ? COUNT(table->lines.moves) : 2;
    for (int ply = 0; ply < table->record.plies; ply++)
        record_play(&ahead, table->record.moves[ply]);
    while (plies < most && ahead.plies < table->plan.plies && ending_of(&ahead.now) == ENDING_NONE)
        record_play(&ahead, moves[plies++] = repertoire_move(&ahead, table->plan.aim));
    record_free(&ahead);
    table->lines.plies = plies;
    commands[pos->turn] = plies < 3
                              ? NULL
                              : scratch_printf(&world.scratch, "/if%s",
                                               line_text(*pos, moves, plies - (plies % 2 == 0)));
    commands[opposite(pos->turn)] =
        plies < 2 ? NULL
                  : scratch_printf(&world.scratch, "/if%s;%s", branch_text(pos, moves[0]),
                                   line_text(*pos, moves, plies - plies % 2));
    for (enum colour side = WHITE; side <= BLACK; side++)
        table->lines.is_unconfirmed[side] = commands[side];
    return true;
}

struct move lines_next_move(const struct table *table)
{
    struct move first;
    return table->lines.plies &&
                   uci_read(&table->record.now,
                            uci_write(table->lines.moves[0], (char[UCI_SIZE]){0}), &first)
               ? first
               : repertoire_move(&table->record, table->plan.aim);
}

void lines_play(struct table *table)
{
    bool has_begun = table->record.plies == table->plan.lines_ply + 1;
    for (int ply = 1; has_begun && ply < table->lines.plies; ply++)
        table_play(table, table->lines.moves[ply]);
}
