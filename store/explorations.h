/* store/explorations.h - boards on which one person steps through a game and tries lines.
 * Each borrows a number from the games, so that messages and jobs can be about it. That row has no
 * seats, so it is no game: game_get does not find it, and nothing counts it. */
#ifndef STORE_EXPLORATIONS_H
#define STORE_EXPLORATIONS_H

#include "store/games.h"

struct exploration {
    int64_t id, person, chat;
    int64_t source; /* the game that was copied; 0 for none */
    const char *start_fen;
    const char *game_moves,
        *line;       /* as game_moves gives them; the line is the one being followed */
    int ply;         /* how much of the line is on the board */
    int bottom;      /* the colour shown below */
    int typed_below; /* how many messages its owner has typed under the board */
    bool is_in_mind; /* its owner has not turned to a game since `used_at` */
    int64_t revision, used_at;
};

/* A new number, which closes the person's exploration in that chat once it is saved. */
int64_t exploration_number(struct store *store, int64_t now);

void exploration_save(struct store *store, const struct exploration *exploration);
bool exploration_get(struct store *store, int64_t id, struct exploration *out);
bool exploration_of(struct store *store, int64_t chat, int64_t person, struct exploration *out);
void exploration_remove(struct store *store, int64_t id);

/* Whether the number is that of an exploration, open or not. */
bool is_exploration(struct store *store, int64_t id);

#endif
