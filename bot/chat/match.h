/* bot/chat/match.h - a stored game together with its chess: the one place where games change.
 *     struct match match;
 *     if (match_load(request, &game, &match)) { ...; match_free(&match); } */
#ifndef BOT_CHAT_MATCH_H
#define BOT_CHAT_MATCH_H

#include "bot/chat/request.h"
#include "rules/ending.h"
#include "rules/record.h"
#include "store/games.h"

struct match {
    struct game game;
    struct record record;
};

/* How a game ended, in each of the places where that is said. */
struct outcome {
    const char *stored;
    enum phrase name, sentence;
};

/* Replays the game. If the stored moves are not a legal game, fails the store's step and returns
 * false, with nothing to free. */
bool match_load(struct request *request, const struct game *game, struct match *out);
void match_free(struct match *match);

/* Stores a new game. If the computer is first to move, asks for that move. */
struct match match_start(struct request *request, const struct seat seats[2],
                         const struct position *start);

/* Stores a legal move. Then ends the game if the board says so, or asks the computer to answer. */
void match_play(struct request *request, struct match *match, struct move move);

void match_forfeit(struct request *request, struct match *match, enum colour loser);

bool match_awaits_computer(const struct match *match);

const struct outcome *outcome_of_ending(enum ending ending);
const struct outcome *outcome_of_game(const struct game *finished);

/* False for a draw or a live game. */
bool game_winner(const struct game *game, enum colour *winner);

enum colour game_turn(const struct game *game);

/* The side that the sender plays from this chat; false for a bystander. */
bool game_side_of_sender(const struct request *request, const struct game *game, enum colour *side);

const char *seat_name(struct request *request, const struct seat *seat);

/* Whether a person, not the computer, sits in that chat. */
bool seat_is_in(const struct seat *seat, int64_t chat);

#endif
