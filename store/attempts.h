/* store/attempts.h - a person's work on puzzles: the mistakes that wait to be mended, each puzzle
 * that was posed, and the rating that comes of them. */
#ifndef STORE_ATTEMPTS_H
#define STORE_ATTEMPTS_H

#include "store/store.h"

/* The move after the first `ply` half-moves of a reviewed game. */
struct mistake {
    int64_t game;
    int ply;
};

/* Adding one twice changes nothing. */
void mistake_add(struct store *store, int64_t person, struct mistake mistake);

/* The unmended one that was posed least often, if that is under `most_tries`; else zeroed. A
 * `chat` other than 0 is where its game must have been played. */
struct mistake mistake_next(struct store *store, int64_t person, int64_t chat, int most_tries);
void mistake_mend(struct store *store, int64_t person, struct mistake mistake);

/* The most that hints have told. These numbers are stored. */
enum puzzle_help { HELP_NONE, HELP_WITH_PIECE, HELP_WITH_MOVE };

struct attempt {
    int64_t game, person;
    const char *line;   /* the game's moves in UCI, if it is solved as intended */
    const char *puzzle; /* its id, with `rating`; or NULL, with `source` */
    int rating;
    struct mistake source;
    bool is_spoiled; /* by a wrong move or giving up; it has then been rated */
    enum puzzle_help help;
    unsigned motifs;         /* see rules/themes.h */
    const char *theme_asked; /* a word for /puzzle that asks for the same again, or NULL */
};

/* Counts as a try of its source. */
void attempt_add(struct store *store, const struct attempt *attempt);

/* Both are zeroed if there is none. */
struct attempt attempt_of_game(struct store *store, int64_t game);
struct attempt attempt_latest(struct store *store, int64_t person);

/* The game of the person's latest attempt at that puzzle; 0 if there is none. */
int64_t attempt_at_puzzle(struct store *store, int64_t person, const char *puzzle);

void attempt_spoil(struct store *store, int64_t game);

/* Never lowers it. */
void attempt_help(struct store *store, int64_t game, enum puzzle_help help);

struct puzzle_rating {
    int rating, puzzles; /* zeroed before the first */
    int streak, best_streak;
};

struct puzzle_rating puzzle_rating_of(struct store *store, int64_t person);
void puzzle_rating_save(struct store *store, int64_t person, struct puzzle_rating rating);

#endif
