/* store/vitals.h - what tells a healthy bot from an ill one: its polls, the time that its replies
 * take, and the room on its disk. */
#ifndef STORE_VITALS_H
#define STORE_VITALS_H

#include "store/store.h"

struct last_poll {
    const char *account; /* its name */
    int64_t at;          /* 0 if none has ever worked */
};

void last_poll_save(struct store *store, int64_t account, int64_t at);

/* One for each account. */
const struct last_poll *last_polls(struct store *store, int *count);

enum { REPLY_TIME_BANDS = 9 };

/* The longest time of each band. The last is INT64_MAX. */
extern const int64_t reply_time_limits_ms[REPLY_TIME_BANDS];

struct reply_times {
    int64_t counts[REPLY_TIME_BANDS], total_ms[REPLY_TIME_BANDS];
};

void reply_times_note(struct reply_times *times, int64_t ms);

/* How many took no longer than that limit of a band. */
int64_t reply_times_within(const struct reply_times *times, int64_t limit_ms);

/* Adds to those that are stored, which the second returns. */
void reply_times_add(struct store *store, const struct reply_times *times);
struct reply_times reply_times_read(struct store *store);

/* The database's file, with links followed. */
const char *store_file(const struct store *store);

/* On the database's disk; -1 if that cannot be told. */
int64_t store_free_megabytes(const struct store *store);

#endif
