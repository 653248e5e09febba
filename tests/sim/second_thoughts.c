#include "tests/sim/second_thoughts.h"

/* The time of the player to move would run while the other one asks, so such games have no limit.
 */
void second_thoughts_plan(struct plan *plan, long number)
{
    plan->aborts = number % 2;
    if (plan->setting != AGAINST_COMPUTER && !plan->is_timed && !plan->is_tapped && number % 3)
        plan->takeback_after = 1 + (int)(number % 4);
}

bool takeback_is_due(const struct table *table)
{
    return table->plan.takeback_after && table->record.plies == table->plan.takeback_after &&
           table->takeback != TAKEBACK_GRANTED && !table->result;
}

bool takeback_is_untold(const struct table *table)
{
    return table->takeback == TAKEBACK_GRANTED && !(table->players[WHITE].view->has_taken_back &&
                                                    table->players[BLACK].view->has_taken_back);
}

const struct player *takeback_actor(const struct table *table)
{
    const struct player *mover = &table->players[opposite(table->record.now.turn)];
    if (table->takeback == TAKEBACK_READ)
        return &table->players[table->record.now.turn];
    return table->takeback == TAKEBACK_UNASKED && mover->view->plies == table->record.plies ? mover
                                                                                            : NULL;
}

const char *takeback_step(struct table *table)
{
    if (table->takeback == TAKEBACK_UNASKED) {
        table->takeback = TAKEBACK_ASKED;
        return "/takeback";
    }
    table->takeback = TAKEBACK_GRANTED;
    table->record.now = record_position_at(&table->record, table->record.plies - 1);
    table->record.plies--;
    return one_in(2) ? "/takeback yes" : "accept";
}
