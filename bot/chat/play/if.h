/* bot/chat/play/if.h - /if: entering, listing and clearing conditional lines.
 * All that is said about them goes to their owner's private chat, wherever the game is played. */
#ifndef BOT_CHAT_PLAY_IF_H
#define BOT_CHAT_PLAY_IF_H

#include "bot/chat/game/match.h"

void command_if(struct request *request);

/* For a move typed in a game that waits for the other person: says so, and offers in private to
 * keep it as the answer to any move. */
void if_offer(struct request *request, const struct match *match,
              const struct utterance *utterance);

#endif
