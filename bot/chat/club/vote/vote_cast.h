/* bot/chat/club/vote/vote_cast.h - one person's vote, from the text or the tap to the count.
 * A tap is answered to the tapper alone, and a typed vote only by the board. Of typed votes that
 * cannot be counted, a few a minute are told why, so that a crowd's slips leave room for play. */
#ifndef BOT_CHAT_CLUB_VOTE_VOTE_CAST_H
#define BOT_CHAT_CLUB_VOTE_VOTE_CAST_H

#include "bot/chat/game/match.h"

/* Takes the action's squares, or else its words. The game must be live. */
void vote_cast(struct request *request, const struct match *match);

/* If the action's words are a legal move, says that an edit casts no vote. */
void vote_refuse_edit(struct request *request, const struct match *match);

/* The action's words, read as the sender would mean a move. */
const struct utterance *vote_utterance(struct request *request);

#endif
