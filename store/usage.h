/* store/usage.h - what each sender has cost in their current minute.
 * It is stored, so that an event which is rolled back and handled again counts once. */
#ifndef STORE_USAGE_H
#define STORE_USAGE_H

#include "store/store.h"

struct usage {
    int64_t sender; /* a person's id; for a stranger, the chat's id negated */
    int64_t since;
    int commands, group_replies;
    bool was_warned;
};

/* A minute starts with the sender's first event after the last one ended, by when they were sent.
 * An event that claims an earlier time counts in the current minute. */
struct usage usage_of(struct store *store, int64_t sender, int64_t sent_at, int64_t now);
void usage_save(struct store *store, const struct usage *usage);

#endif
