/* bot/chat/game/presence.h - who is at an inline game's board, and who must be told in private.
 * An edit notifies nobody. A player is at the board for two minutes after a tap, or until they move
 * from their own chat. One who is there hears of their turn only after a minute without a tap. */
#ifndef BOT_CHAT_GAME_PRESENCE_H
#define BOT_CHAT_GAME_PRESENCE_H

#include "bot/chat/core/request.h"

void presence_note(struct request *request, const struct game *game, enum colour side,
                   bool is_at_board);

bool presence_is_at_board(const struct request *request, const struct game *game, enum colour side);

/* After each change to the game, for each side: whether they are to get its board in private now.
 * If that may come later, it makes an appointment, DUE_TURN_IS_UNSEEN. */
bool presence_wants_board(struct request *request, const struct game *game, enum colour side);

/* At that appointment: the same for the player to move. */
bool presence_wants_call(struct request *request, const struct game *game);

#endif
