/* store/ballots.h - the voting in a live game of vote chess.
 * Each person has one vote in a game: their latest. It counts only in the position for which it was
 * cast, and afterwards shows that they take part. All of it goes when the game ends. */
#ifndef STORE_BALLOTS_H
#define STORE_BALLOTS_H

#include "store/games.h"

/* Times are wall times. */
struct ballot {
    int64_t game;
    int64_t starter; /* 0 once they are forgotten */
    int64_t window_ms;

    int64_t began_at;  /* the group's present turn */
    int64_t closes_at; /* 0 until its first vote */
    int64_t drawn_at;  /* when the board was last changed to show its votes */
    int redraws;

    int64_t corrected_at; /* since then, that many bad votes have been answered */
    int corrections;
};

void ballot_save(struct store *store, const struct ballot *ballot);

/* Zeroed if there is none. */
struct ballot ballot_of(struct store *store, int64_t game);

/* With its votes and appointments. */
void ballot_remove(struct store *store, int64_t game);

/* The id of the chat's live game of vote chess; 0 for none. */
int64_t ballot_game_in(struct store *store, int64_t chat);

/* The ids of those of that chat, and of those in which the person has voted. */
const int64_t *ballot_games_near(struct store *store, int64_t chat, int64_t person, int *count);

/* Replaces the person's vote. False, and it keeps its place, if it is the same. */
bool vote_save(struct store *store, const struct game *game, int64_t person, const char *uci);

/* False if they had none. */
bool vote_remove(struct store *store, int64_t game, int64_t person);

bool has_voted(struct store *store, int64_t game, int64_t person);

/* All who have voted in the game. */
const int64_t *voters_of(struct store *store, int64_t game, int *count);

struct candidate {
    const char *uci;
    int votes;
};

struct poll_result {
    struct candidate *candidates; /* by votes; among equals, by the oldest vote that stands */
    int count, votes;
};

/* For the position after that many half-moves. */
struct poll_result votes_count(struct store *store, int64_t game, int plies);

#endif
