/* tests/bench/paced/server.h - the real service with Telegram's pacing, on a simulated clock.
 * It stands in for the clock, the network and the platform. Each call takes a tenth of a second. */
#ifndef TESTS_BENCH_PACED_SERVER_H
#define TESTS_BENCH_PACED_SERVER_H

#include "bot/base/clock.h"
#include "bot/base/platform.h"
#include "store/inbox.h"

/* What a case learns. Each may be NULL. */
struct audience {
    void (*receives)(
        const struct delivery *delivery); /* as it arrives; `address` is a new message's */
    void (*gets_notice)(const char *press, const char *text);
};

/* Runs the service on a new database until that much time has passed. `begin` is called first.
 * Returns how many messages went past Telegram's published limits. */
int server_run(struct audience audience, void (*begin)(struct account account), int64_t ms);

/* Since the run began. */
int64_t server_time(void);

void server_later(int64_t ms, void (*act)(void *subject), void *subject);

/* A chat below 0 is a group. `message` is the pressed one, and `press` names the press. */
void server_hears(int chat, int person, const char *text);
void server_hears_press(int chat, int person, const char *message, const char *data,
                        const char *press);

#endif
