/* store/census.h - how much of everything the database holds. */
#ifndef STORE_CENSUS_H
#define STORE_CENSUS_H

#include "store/store.h"

struct census {
    int64_t live_games, finished_games; /* without puzzles and games that were sent */
    int64_t people, chats, challenges;
    int64_t inbox, outbox, jobs;
    int64_t puzzles, openings;
    int64_t warnings, errors; /* ever logged by a service on this database */
};

struct census census_take(struct store *store);

void census_add_problems(struct store *store, int warnings, int errors);

#endif
