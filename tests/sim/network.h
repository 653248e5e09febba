/* tests/sim/network.h - stands in for bot/net/http.c: it carries requests to the simulated servers,
 * and delays, loses and mangles some. Its http_wait is where time passes while the bot runs. */
#ifndef TESTS_SIM_NETWORK_H
#define TESTS_SIM_NETWORK_H

#include "tests/sim/world.h"

/* Loses what is under way, and all that is sent for that long. */
void network_cut(enum network network, int64_t ms);

/* When the bot last made a request that was no poll. */
int64_t network_last_send(void);

#endif
