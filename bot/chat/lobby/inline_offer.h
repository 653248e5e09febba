/* bot/chat/lobby/inline_offer.h - the challenge that someone posts through inline mode, and the
 * rematch after it. Nothing is stored until someone joins: the button carries the terms. */
#ifndef BOT_CHAT_LOBBY_INLINE_OFFER_H
#define BOT_CHAT_LOBBY_INLINE_OFFER_H

#include "bot/chat/game/match.h"

/* For the query in the event's text: challenges on its terms, and the sender's inline games to go
 * on with; for "#12", that game alone. It only reads the store. */
struct suggestions inline_suggestions(struct request *request);

/* Adds to an invitation how to play inline, on the same terms, if the platform can. */
struct reply inline_way_in(struct request *request, struct reply invitation);

/* For a press of Join, whose event has the challenger as `other`. */
void inline_join(struct request *request);

/* It begins in the same message once both have asked. */
void inline_rematch(struct request *request, struct match *match);

#endif
