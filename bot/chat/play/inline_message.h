/* bot/chat/play/inline_message.h - what befalls the message that an inline game is played in. */
#ifndef BOT_CHAT_PLAY_INLINE_MESSAGE_H
#define BOT_CHAT_PLAY_INLINE_MESSAGE_H

#include "bot/chat/game/match.h"

/* For a press on it. False, with a notice, unless it is a player's and the message has such a
 * button. A player's DO_STATUS from another message first brings the game to that one. */
bool inline_admits(struct request *request, struct action action);

/* It was deleted, or cannot be changed. Its games go on in the players' own chats. */
void inline_message_lost(struct request *request);

/* For DUE_TURN_IS_UNSEEN: tells the player to move in private, unless they are at the board. */
void inline_turn_is_unseen(struct request *request, int64_t id);

#endif
