/* bot/net/pace.h - when to send next: under a rate limit, and after a failure.
 * Times are by clock_steady. A zeroed struct has no history. */
#ifndef BOT_NET_PACE_H
#define BOT_NET_PACE_H

#include "bot/base/platform.h"

enum { MAX_PACE_COUNT = 30 };

/* The times of the latest sends. */
struct pace {
    int64_t times[MAX_PACE_COUNT];
    int64_t sent;
};

/* The earliest time at which one more send keeps within the rule. */
int64_t pace_next(const struct pace *pace, struct pace_rule rule);

/* The same for the last of that many more, if each goes as soon as it may. */
int64_t pace_after(const struct pace *pace, struct pace_rule rule, int sends, int64_t now);

/* The rule with that share of its count: for what may use only so much of the allowance. */
struct pace_rule pace_share(struct pace_rule rule, int percent);

/* How many of the latest MAX_PACE_COUNT sends were after that time. */
int pace_count_since(const struct pace *pace, int64_t time);

void pace_record(struct pace *pace, int64_t now);

/* Counts one more failure in a row, and returns how long to wait: about half a second at first,
 * doubling up to about half a minute, and spread so that waiters do not return together. */
int64_t backoff_after_failure(int *failures);

#endif
