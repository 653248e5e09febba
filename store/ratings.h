/* store/ratings.h - people's ratings, and the tallies of their finished games.
 * The schema's triggers keep the sums, so nothing here reads a game. */
#ifndef STORE_RATINGS_H
#define STORE_RATINGS_H

#include "store/games.h"

struct rating {
    double value, deviation, volatility;
    int games;
};

/* Zeroed before the first rated game. */
struct rating rating_of(struct store *store, int64_t person);

/* Stores what a game did to the rating of the person in that seat, there and in *game. Fails the
 * step if the seat has been rated before. */
void rating_save(struct store *store, struct game *game, int colour, struct rating before,
                 struct rating after);

/* Makes the seat unrated, there and in *game, and gives its person that rating: none, if it rests
 * on no games. */
void rating_revoke(struct store *store, struct game *game, int colour, struct rating without);

struct standing {
    const char *name;
    int64_t person;
    struct rating rating;
};

struct standing_list {
    struct standing *standings;
    int count;
};

/* The best of those who have played a rated game from the chat or in its tournaments; with
 * opponents, from the chat or against someone in it. */
struct standing_list standings_in(struct store *store, int64_t chat, bool with_opponents,
                                  int limit);

struct tally {
    int64_t opponent; /* 0 in a total */
    const char *name;
    bool is_computer;
    int wins, draws, losses;
};

struct tally_list {
    struct tally *tallies;
    int count;
};

/* A person's totals against people and against the computer, where they have any: in one chat, or
 * with 0 in all. A game that was called off is no result. */
struct tally_list tallies_of(struct store *store, int64_t person, int64_t chat);

/* The same against each person, or `only` that one, the most frequent first. */
struct tally_list tallies_by_opponent(struct store *store, int64_t person, int64_t chat,
                                      int64_t only, int limit);

#endif
