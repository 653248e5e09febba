#include "tests/sim/vacation.h"

bool vacation_is_due(const struct table *table)
{
    return table->plan.vacation_after && table->record.plies == table->plan.vacation_after &&
           table->vacation != VACATION_OVER;
}

bool vacation_holds_up(const struct table *table)
{
    return table->vacation != VACATION_UNASKED && table->vacation != VACATION_BEGUN &&
           table->vacation != VACATION_OVER;
}

const char *vacation_step(struct table *table)
{
    bool is_away = table->vacation == VACATION_BEGUN;
    table->vacation = is_away ? VACATION_ENDING : VACATION_ASKED;
    return is_away ? "/vacation off" : "/vacation 1d";
}
