/* bot/chat/view/nudge.h - telling the player to move in private, where a board changes without
 * notifying. */
#ifndef BOT_CHAT_VIEW_NUDGE_H
#define BOT_CHAT_VIEW_NUDGE_H

#include "bot/chat/game/match.h"

/* For a move that has just been shown in `group`. It does nothing if the bot has no private chat
 * with that player. Each such message takes the place of the game's last. */
void nudge_player_to_move(struct request *request, const struct match *match,
                          const struct chat *group);

#endif
