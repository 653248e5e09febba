/* store/analysis.h - what an engine has found out about a game: hints and evaluations.
 * Moves are UCI, and a ply counts the half-moves played before a position. */
#ifndef STORE_ANALYSIS_H
#define STORE_ANALYSIS_H

#include "store/games.h"

struct hint {
    int times_asked;
    const char *move; /* NULL until it is found */
};

/* For the game as it stands; zeroed if nobody has asked. */
struct hint hint_get(struct store *store, const struct game *game);
void hint_save(struct store *store, const struct game *game, struct hint hint);

enum { LONGEST_LINE = 12 }; /* half-moves that are kept of an engine's line */

/* Which of a review's searches of a position. These numbers are stored. */
enum look {
    LOOK_ONLY = 0, /* none will follow, and the score is as the engine gave it */
    LOOK_FIRST = 1,
    LOOK_SECOND = 2,
};

struct evaluation {
    int score;          /* for White, in hundredths of a pawn */
    const char *best;   /* NULL where the game is over */
    const char *sequel; /* the engine's line after `best`; NULL if it was not kept */
    enum look look;
};

/* A finished game's positions are evaluated in order, so the list has no gap. */
struct evaluation_list {
    struct evaluation *plies;
    int count;
};

struct evaluation_list evaluations_of(struct store *store, int64_t game);
int evaluations_count(struct store *store, int64_t game);

/* The first one for a ply stays, except that a second look replaces a first. */
void evaluation_add(struct store *store, int64_t game, int ply, struct evaluation evaluation);

#endif
