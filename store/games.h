/* store/games.h - games, their two seats and their moves.
 * The store knows no chess: positions are FEN, moves are UCI, and seat 0 is White. It does refuse
 * a second move at one ply, a gap, a move after the end and a second ending. */
#ifndef STORE_GAMES_H
#define STORE_GAMES_H

#include "store/people.h"

struct seat {
    struct person person; /* id 0 for the computer */
    int level;            /* the computer's; else 0 */
    int64_t chat;
    const char *thread;
};

struct game {
    int64_t id;
    int64_t revision; /* rises with every change */
    const char *start_fen;
    const char *result, *ending; /* NULL while the game is live */
    int plies;
    struct seat seats[2];
};

struct game_list {
    struct game *games;
    int count;
};

/* Stores start_fen and the seats, and fills in the rest of *game. */
void game_create(struct store *store, struct game *game, int64_t now);

bool game_get(struct store *store, int64_t id, struct game *out);

/* A chat's live games, oldest first: those of one person, or with 0 everyone's. */
struct game_list games_live(struct store *store, int64_t chat, int64_t person);

/* The id of the game that ended last in a chat, by the same choice of person. */
int64_t game_last_finished(struct store *store, int64_t chat, int64_t person);

/* The moves with a space between each two; "" before the first. */
const char *game_moves(struct store *store, int64_t id);

/* These two update *game as well. `result` is "1-0", "0-1" or "1/2-1/2". */
void game_add_move(struct store *store, struct game *game, const char *uci, int64_t now);
void game_finish(struct store *store, struct game *game, const char *result, const char *ending,
                 int64_t now);

#endif
