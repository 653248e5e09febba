#include "tests/sim/servers.h"

#include "tests/sim/disk.h"

const struct server *const servers[NETWORKS] = {&telegram_server, &matrix_server};

void custody_serve(struct custody *custody)
{
    if (!custody->was_served)
        custody->syncs_when_served = disk_syncs();
    custody->was_served = true;
}

void custody_confirm(struct custody *custody)
{
    if (!custody->was_served || custody->syncs_when_served == disk_syncs())
        fail("cursor", "the cursor passed an event that %s",
             custody->was_served ? "is not safe on the disk" : "was never fetched");
    custody->is_confirmed = true;
}

bool custody_may_repeat(const struct custody *custody)
{
    return custody->is_confirmed && custody->posted_at > world.leapt_at;
}

void exchange_answer(struct exchange *exchange, int status, const cJSON *body)
{
    exchange->status = status;
    exchange->answer = json_print(&exchange->scratch, body);
}
