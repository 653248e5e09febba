/* store/seeks.h - who waits for a stranger to play. A person has one seek at most. */
#ifndef STORE_SEEKS_H
#define STORE_SEEKS_H

#include "store/challenges.h"

struct seek {
    int64_t person, chat;
    const char *thread;
    int colour; /* or COLOUR_BY_LOT */
    struct terms terms;
    int64_t since, lapses_at;
};

/* How far apart two ratings may be, by the longer of the two waits. */
struct seek_range {
    double unrated; /* stands in for a rating */
    int at_first, more_each_minute;
};

/* Replaces the person's earlier one. */
void seek_save(struct store *store, const struct seek *seek);
bool seek_of(struct store *store, int64_t person, struct seek *out);

/* Its entry in store/schedule.h goes too. */
void seek_remove(struct store *store, int64_t person);

/* Those made in a chat: by one person, or with 0 by anyone. */
void seeks_remove_in(struct store *store, int64_t chat, int64_t person);

int seeks_count(struct store *store, int64_t now);

/* Seeks fit if they have the same terms, do not want the same colour, and neither person has
 * blocked the other. Finds the one in range with the nearest rating; of equals, the oldest. */
bool seek_nearest(struct store *store, int64_t person, struct seek_range range, int64_t now,
                  struct seek *out);

/* Whether any fits, in range or not. */
bool seek_has_prospect(struct store *store, int64_t person, int64_t now);

#endif
