/* bot/chat/game/seats.h - who sits at a game, and whose turn it is. */
#ifndef BOT_CHAT_GAME_SEATS_H
#define BOT_CHAT_GAME_SEATS_H

#include "bot/chat/core/request.h"

enum { MAX_LEVEL = 8, NO_LEVEL = -1 };

bool game_has_computer(const struct game *game);

/* The computer's, where it plays. */
int game_level(const struct game *game);

enum colour game_turn(const struct game *game);
bool game_awaits_computer(const struct game *game);

/* Whether each side has made a move of its own, not counting those that the game began with. */
bool game_is_under_way(const struct request *request, const struct game *game);

/* The side that the sender plays from this chat, as an inline game can be from their own; false for
 * a bystander. */
bool game_side_of_sender(const struct request *request, const struct game *game, enum colour *side);

struct seat seat_of_sender(const struct request *request);

const char *seat_name(struct request *request, const struct seat *seat);

/* Whether a person, not the computer, sits in that chat. */
bool seat_is_in(const struct seat *seat, int64_t chat);

/* Whether two people play it, each in a chat of their own. */
bool game_is_between_chats(const struct game *game);

bool game_is_played_in(const struct game *game, int64_t chat);

/* Whether they have a seat, in any chat. False for person 0. */
bool game_has_player(const struct game *game, int64_t person);

#endif
