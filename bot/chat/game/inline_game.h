/* bot/chat/game/inline_game.h - games in an inline message, where the bot is no member of the chat.
 * The message is a group of its own, and both seats are there. Each player can also play from their
 * private chat with the bot, where the game looks like one between two chats. */
#ifndef BOT_CHAT_GAME_INLINE_GAME_H
#define BOT_CHAT_GAME_INLINE_GAME_H

#include "bot/chat/core/request.h"

bool game_is_inline(const struct request *request, const struct game *game);

/* For a player's private chat, an inline game with their seat there; else the game as it is.
 * It is for looking at, and never to be stored. */
struct game game_seen_from(const struct request *request, const struct game *game, int64_t chat);

/* Where the bot can write to that player in private; else 0. */
int64_t own_chat_of_seat(const struct request *request, const struct seat *seat);

/* Where a board must arrive for that player's time to run: the seat's chat, or their own if that is
 * an inline message which is lost. */
int64_t chat_for_turn(const struct request *request, const struct seat *seat);

#endif
