/* bot/chat/game/match.h - a stored game together with its chess: the one place where games change.
 * Each beginning, move and end is noted for those who listen (bot/chat/core/changes.h).
 *     struct match match;
 *     if (match_load(request, &game, &match)) { ...; match_free(&match); } */
#ifndef BOT_CHAT_GAME_MATCH_H
#define BOT_CHAT_GAME_MATCH_H

#include "bot/chat/core/reply.h"
#include "bot/chat/game/kinds.h"
#include "rules/record.h"

struct match {
    struct game game;
    struct record record;
    int conditional_plies; /* how many of its last moves were ready answers, played just now */
};

/* Replays the game. If the stored moves are not a legal game, fails the store's step and returns
 * false, with nothing to free. */
bool match_load(struct request *request, const struct game *game, struct match *out);
void match_free(struct match *match);

/* Stores a new game with the kind, terms and seats of `game`, and a copy of the moves so far.
 * The request needs no sender. */
struct match match_start(struct request *request, struct game game, const struct record *so_far);

/* Stores a legal move. Then ends the game if the board says so, or begins the next turn. */
void match_play(struct request *request, struct match *match, struct move move);

/* The game must then wait for a person. */
void match_take_back(struct request *request, struct match *match, int plies);

void match_finish(struct request *request, struct match *match, enum cause cause,
                  const char *result);
void match_finish_on_board(struct request *request, struct match *match, enum ending ending);
void match_forfeit(struct request *request, struct match *match, enum colour loser);

/* Ends a live game with no result. */
void match_abort(struct request *request, struct match *match);

/* Makes a game count for nobody. Only if it was live do the listeners hear of an end. Returns what
 * has become of the ratings, in words. */
const char *match_annul(struct request *request, struct match *match);

/* The game as it stood after that many half-moves, for looking at. It borrows the moves. */
struct match match_at(const struct match *match, int plies);

/* The record's moves, in the form of game_moves. */
const char *moves_as_stored(struct scratch *scratch, const struct record *record);

/* A job for the sender about the game as it stands. Not yet stored. */
struct job match_job(const struct request *request, const struct match *match, enum job_kind kind);

#endif
