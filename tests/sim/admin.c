#include "tests/sim/admin.h"

const char *admin_proposal(const struct table *table)
{
    return scratch_printf(&world.scratch, "/pair @%s @%s", table->players[table->plan.host].name,
                          table->players[opposite(table->plan.host)].name);
}

bool annulment_is_due(const struct table *table)
{
    return table->plan.is_by_admin && table->views->has_ended && !table->is_annulled;
}

const char *annulment_step(struct table *table)
{
    table->is_annulled = true;
    table->ending = "annulled";
    table->views->has_ended = false; /* until they are told again */
    return "/void #1";
}

int admin_checks(void)
{
    return club.table_count > 0 && club.tables->plan.is_by_admin ? 2 : 0;
}
